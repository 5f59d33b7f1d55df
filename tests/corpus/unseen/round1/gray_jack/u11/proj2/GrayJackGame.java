import java.util.Scanner;

public class GrayJackGame {
	static Scanner scan = new Scanner(System.in);

	public static void main(String[] args) {
		String reply;
		explain();
		do {
			int mine = userTurn();
			int theirs = random(16, 25);
			compare(mine, theirs);
			System.out.print("Do you want a rematch (y/n)? ");
			reply = scan.next();
		} while (reply == "y");
		System.out.println("Game over.");
	}

	//explain - tells the user what to do
	static void explain() {
		System.out.println("Try to get your cards to add up to 21, or as close as you can.");
		System.out.println("Going higher busts you. You are playing against the computer.");
	}

	//random - takes low and high, returns a number between them
	static int random(int low, int high) {
		return low + (int) (Math.random() * (high - low + 1));
	}

	//userTurn - deals and hits, returns the sum
	static int userTurn() {
		int a = random(1, 10), b = random(1, 10);
		int sum = a + b;
		System.out.println("Card 1 is " + a + ". Card 2 is " + b + ". Sum is " + sum + ".");
		while (sum < 21) {
			System.out.print("Do you want a hit (y/n)? ");
			if (scan.next().charAt(0) != 'y') break;
			a = random(1, 10);
			sum += a;
			System.out.println("You drew " + a + ". Sum is " + sum + ".");
		}
		return sum;
	}

	//compare - takes the sums, prints the winner
	static void compare(int mine, int theirs) {
		System.out.println("The computer's sum is " + theirs + ".");
		if (mine > 21) System.out.println("You bust, the computer wins.");
		else if (theirs > 21 || mine > theirs) System.out.println("You are the winner!");
		else if (mine == theirs) System.out.println("It is a tie.");
		else System.out.println("The computer is the winner.");
	}
}
