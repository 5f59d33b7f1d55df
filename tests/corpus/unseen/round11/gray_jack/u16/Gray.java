import java.util.Scanner;

public class Gray {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		Scanner in = new Scanner(System.in);
		//displayRules();
		int a = (int)(Math.random()*1000);
		int b = (int)(Math.random()*10)+1;
		int total = a%100/5 + b;
		System.out.println("card 1 " + a%100/5);
		System.out.println("card 2 " + b);
		System.out.println("total " + total);
		System.out.println("hit? y/n");
		String h = in.next();
		while (total < 21) {
			if (h.equals("y")) {
				total = total + (int)(Math.random()*10)+1;
				System.out.println("total " + total);
			}
			//else stop??
		}
		if (total > 21)
			System.out.println("bust");
		
		//int comp = computer();
		// ran out of time sorry
	}

	public static int computer() {
		return 0;
	}

	public static void displayRules() {

	}
}
