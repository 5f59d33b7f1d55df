// A. Student
// CS0007

import java.util.Scanner;

public class Assignment2 {

	public static void main(String[] args) {
		Scanner reader = new Scanner(System.in);
		displayRules();
		do {
			int hand = takeHits(dealHand(), reader);
			int computer = 15 + card();
			displayResult(hand, computer);
			System.out.println("Do you want to play another game? (y/n)");
		} while (reader.next().equals("y"));
	}

	public static void displayRules() {
		System.out.println("Instructions: add cards to your hand and aim for 21.");
		System.out.println("You bust if you go past it. The closer hand wins.");
	}

	public static int card() {
		return (int) (10 * Math.random()) + 1;
	}

	public static int dealHand() {
		int a = card();
		int b = card();
		System.out.println("You drew " + a + " and " + b + " for a total of " + (a + b));
		return a + b;
	}

	public static int takeHits(int hand, Scanner reader) {
		while (hand < 21) {
			System.out.println("Do you want another card? (y/n)");
			if (reader.next().equals("n")) {
				break;
			}
			int c = card();
			hand += c;
			System.out.println("You drew " + c + " for a total of " + hand);
		}
		return hand;
	}

	public static void displayResult(int hand, int computer) {
		System.out.println("The computer has " + computer);
		if (hand > 21) {
			System.out.println("You bust. The computer wins.");
		} else if (computer > 21) {
			System.out.println("The computer busts. You win.");
		} else if (hand > computer) {
			System.out.println("You win.");
		} else if (computer > hand) {
			System.out.println("The computer wins.");
		}
	}
}
