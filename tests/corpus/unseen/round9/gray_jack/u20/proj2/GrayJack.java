// THIS IS THE ONE TO GRADE
import java.util.Scanner;

public class GrayJack {
	static final int LIMIT = 21, BASE = 15, SIDES = 10;

	public static void main(String[] args) {
		// main just follows the pseudocode
		Scanner console = new Scanner(System.in);
		explain();
		while (wants(console, "Would you like to play a hand of Gray Jack?")) {
			int u = takeHits(console, dealUser());
			int c = BASE + roll();
			//System.out.println("DEBUG " + u + " " + c);
			report(u, c);
		}
		System.out.println("OK, bye.");
	}

	public static void explain() {
		// no parameters, no return. prints the rules
		System.out.println("Two numbers from 1 to " + SIDES + " are dealt to you and you may take hits.");
		System.out.println("Reach " + LIMIT + " and you win on the spot. Pass it and you lose.");
		System.out.println("Otherwise the higher hand that has not busted wins.");
	}

	public static boolean wants(Scanner console, String q) {
		// asks q, returns true on y
		System.out.print(q + " ");
		String a = console.next();
		while (!a.equals("y") && !a.equals("n")) {
			System.out.print("Please enter y or n only: ");
			a = console.next();
		}
		return a.equals("y");
	}

	public static int roll() {
		// returns a random card
		return (int) (Math.random() * 1000) % SIDES + 1;
	}

	public static int dealUser() {
		// returns two cards summed
		int sum = 0;
		for (int i = 1; i <= 2; i++) {
			int r = roll();
			System.out.println("  Card #" + i + " is " + r);
			sum += r;
		}
		return sum;
	}

	public static int takeHits(Scanner console, int sum) {
		// given the sum, returns the sum after all hits
		while (sum < LIMIT && wants(console, "  With " + sum + " in hand, do you want a hit?")) {
			int r = roll();
			System.out.println("  The hit is " + r);
			sum += r;
		}
		return sum;
	}

	public static void report(int u, int c) {
		// given both hands, prints the result
		if (u == LIMIT) System.out.println("21, GRAY JACK! You win!");
		else if (u > LIMIT) System.out.println(u + " is too many. You did not win this time.");
		else if (c > LIMIT) System.out.println("The computer busts with " + c + ", so your " + u + " wins.");
		else if (u > c) System.out.println("Your " + u + " beats the computer's " + c + ".");
		else if (u < c) System.out.println("Your " + u + " loses to the computer's " + c + ".");
		else System.out.println("You both have " + u + ". Tie.");
	}
}
