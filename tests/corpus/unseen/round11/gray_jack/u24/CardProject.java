import java.util.Scanner;

public class CardProject {

	public static void main(String[] args) {
		explain();
		boolean repeat = true;
		while (repeat) {
			int sum = start();
			sum = extraCards(sum);
			int opponent = 15 + generate();
			decide(sum, opponent);
			repeat = wantsMore();
		}
	}

	/** Explains the game to the user. */
	public static void explain() {
		System.out.println("In Gray Jack you want your cards to add up to 21 or just under.");
		System.out.println("Go over and you bust. Your opponent is the computer, best hand wins.");
	}

	/** Generates a card and returns it. */
	public static int generate() {
		return (int) (Math.random() * 9) + 1;
	}

	/** Deals the start cards and returns the sum. */
	public static int start() {
		int left = generate();
		int right = generate();
		System.out.println("You have been dealt " + left + " and " + right + " (sum " + (left + right) + ")");
		return left + right;
	}

	/** Takes the sum, gives extra cards, returns the sum. */
	public static int extraCards(int sum) {
		Scanner kb = new Scanner(System.in);
		while (sum < 21) {
			System.out.print("Enter h to hit or s to stay: ");
			if (kb.next().charAt(0) != 'h')
				break;
			int card = generate();
			sum += card;
			System.out.println("You have been dealt " + card + " (sum " + sum + ")");
		}
		kb.close(); // gets rid of the yellow warning
		return sum;
	}

	/** Takes the two sums and prints the decision. */
	public static void decide(int sum, int opponent) {
		System.out.println("Your opponent has " + opponent);
		if (sum <= 21 && (opponent > 21 || sum > opponent))
			System.out.println("Victory!");
		else if (sum <= 21 && sum == opponent)
			System.out.println("You and your opponent tied.");
		else
			System.out.println("Defeat. Better luck next time.");
	}

	/** Returns whether the user wants more games. */
	public static boolean wantsMore() {
		Scanner kb = new Scanner(System.in);
		System.out.print("Enter y to play again or n to stop: ");
		char c = kb.next().charAt(0);
		kb.close();
		return c == 'y';
	}
}
