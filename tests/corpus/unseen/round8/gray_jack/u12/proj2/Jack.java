import java.util.Scanner;

public class Jack {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner input = new Scanner(System.in);
		System.out.println("Gray Jack!!");
		//rules();
		int total = deal();
		System.out.println("total " + total);
		System.out.println("hit? y or n");
		String h = input.next();
		if (h.equals("y")) {
			total = hit(total);
			System.out.println("total " + total);
		}
		//while (total < 21) {
		//	hit(total)
		//}
		int computer = computer();
		System.out.println("computer " + computer);
		// who wins goes here
		// ask at office hours about loop
	}

	public static int deal() {
		int a = (int)(Math.random() * 10) + 1;
		int b = (int)(Math.random() * 10) + 1;
		System.out.println("you got " + a + " " + b);
		return a + b;
	}

	public static int hit(int t) {
		int c = (int)(Math.random() * 10) + 1;
		System.out.println("you got " + c);
		return t + c;
	}

	public static int computer() {
		return 15;
	}

	public static void winner() {

	}
}
