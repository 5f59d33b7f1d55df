import java.util.Scanner;

public class Project2 {

	static Scanner kb = new Scanner(System.in);

	/* Main program */
	public static void main(String[] args) {
		char again = 'Y';
		intro();
		while (again == 'Y') {
			int user = deal();
			user = hits(user);
			int cpu = cpuHand();
			winner(user, cpu);
			again = ask("Play Gray Jack again? Y or N");
		}
	}

	/* Tells how to play. No input or output. */
	public static void intro() {
		System.out.println("Welcome to Gray Jack");
		System.out.println("RULES: Highest hand wins but it cant be more than 21.");
		System.out.println("You get two cards and can hit for more. Computer wins ties.\n");
	}

	/* Makes a random card and returns it */
	public static int card() {
		int n = (int) (Math.random() * 10);
		return n;
	}

	/* Gives two cards, returns what they add up to */
	public static int deal() {
		int first = card(), second = card();
		System.out.println("First card is " + first);
		System.out.println("Second card is " + second);
		System.out.println("Total is " + (first + second));
		return first + second;
	}

	/* Takes the total, lets user hit, returns new total */
	public static int hits(int t) {
		while (t < 21) {
			if (ask("Want a hit? Y or N") != 'Y')
				break;
			int n = card();
			t = t + n;
			System.out.println("New card is " + n);
			System.out.println("Total is " + t);
		}
		return t;
	}

	/* Returns the computers hand */
	public static int cpuHand() {
		return card() + 15;
	}

	/* Takes both hands and prints who won */
	public static void winner(int u, int c) {
		System.out.println("Computer's hand is " + c);
		if (u > 21)
			System.out.println("You busted. Computer wins.");
		else if (c > 21)
			System.out.println("Computer busted. You win.");
		else if (u > c)
			System.out.println("You win.");
		else
			System.out.println("Computer wins.");
	}

	/* Prints the question, returns first letter typed as a capital */
	public static char ask(String s) {
		System.out.println(s);
		return kb.next().toUpperCase().charAt(0);
	}
}
