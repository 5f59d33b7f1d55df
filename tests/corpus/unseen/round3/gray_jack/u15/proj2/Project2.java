import java.util.Scanner;
public class Project2 {
	static Scanner scan = new Scanner(System.in);

	// shows the rules
	public static void printRules() {
		System.out.println("Get as close as possible to 21 without busting (going over).");
		System.out.println("You start with two cards and play against the dealer.");
	}
	// makes a card up to max
	public static int card(int max) {
		return (int)(Math.random() * max) + 1;
	}
	// does the hits on total and returns it
	public static int hits(int total) {
		String a = "hit";
		System.out.println("Your cards add up to " + total);
		while (total < 21 && a.equals("hit")) {
			System.out.print("hit or stay: ");
			a = scan.nextLine();
			if (a.equals("hit")) {
				total += card(10);
				System.out.println("Your cards add up to " + total);
			}
		}
		return total;
	}
	// prints result for the totals
	public static void result(int y, int d) {
		System.out.println("Dealer's cards add up to " + d);
		if (y > 21) System.out.println("You busted, dealer wins");
		else if (d > 21) System.out.println("Dealer busted, you win");
		else if (y > d) System.out.println("You win");
		else if (y < d) System.out.println("Dealer wins");
		else System.out.println("No winner, tie");
	}
	public static void main(String[] args) {
		printRules();
		String ans = "yes";
		while (ans == "yes") {
			int y = hits(card(10) + card(10));
			result(y, 15 + card(10));
			System.out.print("Go again? yes or no: ");
			ans = scan.nextLine();
		}
		System.out.println("Goodbye");
	}
}
