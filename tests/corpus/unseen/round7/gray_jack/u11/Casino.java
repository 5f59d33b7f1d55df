import java.util.Random;
import java.util.Scanner;

public class Casino {

	public static void main(String[] args) {
		Scanner scan = new Scanner(System.in);
		Random deck = new Random();

		System.out.println("Welcome to the casino! Would you like to start a game of Blackjack? (yes/no)");
		if (!scan.nextLine().equalsIgnoreCase("yes")) {
			System.out.println("Maybe some other time.");
			System.exit(0);
		}
		System.out.println("Want to see the rules first? (yes/no)");
		if (scan.nextLine().equalsIgnoreCase("yes")) {
			System.out.println("You and the dealer both get two cards. Say hit to get another one or stay to keep");
			System.out.println("what you have. Closest to 21 wins and going over 21 is a bust.");
		}

		boolean seated = true;
		while (seated) {
			int d = deck.nextInt(10) + 1;
			int p1 = deck.nextInt(10) + 1;
			int p2 = deck.nextInt(10) + 1;
			int p = p1 + p2;
			System.out.println();
			System.out.println("The dealer has a " + d + " face up.");
			System.out.println("You are holding a " + p1 + " and a " + p2 + ", which comes to " + p + ".");

			while (p < 21) {
				System.out.println("Will you hit or stay?");
				String a = scan.nextLine();
				if (a.equalsIgnoreCase("hit")) {
					int n = deck.nextInt(10) + 1;
					p += n;
					System.out.println("It's a " + n + ", which comes to " + p + ".");
				} else if (a.equalsIgnoreCase("stay")) {
					break;
				}
			}

			if (p > 21) {
				System.out.println("You bust and the dealer wins. Stay at the table or leave? (stay/leave)");
				seated = scan.nextLine().equalsIgnoreCase("stay");
				continue;
			}

			while (d < 17) {
				System.out.println("Press enter for the dealer's next card...");
				scan.nextLine();
				int n = deck.nextInt(10) + 1;
				d += n;
				System.out.println("Dealer flips a " + n + " and is on " + d + ".");
			}

			if (d > 21) {
				System.out.println("The dealer busts, you win!");
			} else if (p > d) {
				System.out.println("Nice, you win!");
			} else if (p == d) {
				System.out.println("Nobody wins, it's a push.");
			} else {
				System.out.println("The dealer wins this one.");
			}
			System.out.println("Play another hand? (yes/no)");
			seated = scan.nextLine().equalsIgnoreCase("yes");
		}
		System.out.println("Come back soon!");
	}
}
