import java.util.Scanner;

public class Lab5 {
	static Scanner sc = new Scanner(System.in);

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		rules();
		boolean playing = true;
		while (playing == true) {
			int pl = hand();
			pl = hitMe(pl);
			int dl = 15 + gen();
			check(pl, dl);
			playing = again();
		}
		System.out.println("Thanks for playing");
	}

	// tells rules
	public static void rules() {
		System.out.println("Object of the game: have more points then the dealer but not more then 21");
		System.out.println("Every card is 1-10 points, you can hit as much as you want");
	}

	// generates card
	public static int gen() {
		int g = (int) (Math.random() * 10) + 1;
		return g;
	}

	// makes the hand and returns it
	public static int hand() {
		int a = gen();
		int b = gen();
		System.out.println("First card: " + a + "   Second card: " + b);
		System.out.println("Hand = " + (a + b));
		return a + b;
	}

	// hand goes in, new hand comes out
	public static int hitMe(int h) {
		int pick = 1;
		while (pick == 1 && h < 21) {
			System.out.println("1) Hit\n2) Stay");
			pick = sc.nextInt();
			if (pick == 1) {
				int c = gen();
				h += c;
				System.out.println("Next card: " + c);
				System.out.println("Hand = " + h);
			}
		}
		return h;
	}

	// checks who won from the hands
	public static void check(int p, int d) {
		System.out.println("Dealers hand = " + d);
		if (p > 21)
			System.out.println("You lose (bust)");
		else if (d > 21)
			System.out.println("You win (dealer bust)");
		else if (p > d)
			System.out.println("You win");
		else
			System.out.println("You lose");
	}

	// true if they want to go again. works sometimes??
	public static boolean again() {
		System.out.println("Do you want to play again? yes or no");
		String a = sc.nextLine();
		return a.equalsIgnoreCase("yes");
	}
}
