import java.util.Scanner;

// not done, ran out of time, the dealing works
public class p2 {

	public static void main(String[] args) {
		Scanner k = new Scanner(System.in);
		System.out.println("rules go here");
		int c1 = num();
		int c2 = num();
		int hand = c1 + c2;
		System.out.println("card 1 is " + c1);
		System.out.println("card 2 is " + c2);
		System.out.println("hand is " + hand);
		System.out.println("do you want a hit (y/n)");
		String a = k.next();
		if (a.equals("y")) {
			int c3 = num();
			hand = hand + c3;
			System.out.println("card 3 is " + c3);
			System.out.println("hand is " + hand);
		}
		if (hand > 21)
			System.out.println("bust");
		//int comp = computer();
		//if (hand > comp
		//while (again
	}

	public static int num() {
		return (int) (Math.random() * 10) + 1;
	}

	public static void computer() {

	}

	public static void result() {

	}
}
