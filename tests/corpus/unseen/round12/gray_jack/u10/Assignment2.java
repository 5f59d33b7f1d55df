import java.util.Scanner;

public class Assignment2 {
	static Scanner input = new Scanner(System.in);

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		displayRules();
		String answer = "yes";
		while (answer.equals("yes")) {
			int userHand = dealUser();
			userHand = takeHits(userHand);
			int cpuHand = dealCpu();
			System.out.println(findResult(userHand, cpuHand));
			System.out.println("Type yes if you want one more game:");
			answer = input.nextLine();
			// it quits by itself here?? ask TA
		}
		System.out.println("Thank you for playing");
	}

	// prints rules
	public static void displayRules() {
		System.out.println("Rules: Collect cards and try to reach 21. If you pass 21 you bust.");
		System.out.println("The computer plays too and the better hand wins.");
	}

	// returns total of 2 random cards
	public static int dealUser() {
		int card1 = (int) (Math.random() * 10) + 1;
		int card2 = (int) (Math.random() * 10) + 1;
		System.out.println("Your cards are " + card1 + " and " + card2 + ". Your hand is worth " + (card1 + card2) + ".");
		return card1 + card2;
	}

	// input hand, returns hand after hitting
	public static int takeHits(int hand) {
		int option = 1;
		while (option == 1 && hand < 21) {
			System.out.println("1. Hit");
			System.out.println("2. Stay");
			option = input.nextInt();
			if (option == 1) {
				int card3 = (int) (Math.random() * 10) + 1;
				hand += card3;
				System.out.println("You drew " + card3 + ". Your hand is worth " + hand + ".");
			}
		}
		return hand;
	}

	// returns computer hand
	public static int dealCpu() {
		int hand = (int) (Math.random() * 10) + 16;
		System.out.println("The computer's hand is worth " + hand + ".");
		return hand;
	}

	// input both hands, returns sentence
	public static String findResult(int u, int c) {
		String r;
		if (u > 21)
			r = "You bust and the computer wins.";
		else if (c > 21)
			r = "The computer busts and you win.";
		else if (u > c)
			r = "You beat the computer.";
		else if (u < c)
			r = "The computer beat you.";
		else
			r = "It is a draw.";
		return r;
	}
}
