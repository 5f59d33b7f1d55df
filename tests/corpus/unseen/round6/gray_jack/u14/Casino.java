import java.util.Random;
import java.util.Scanner;

public class Casino {

	public static void main(String[] args) {
		Scanner kbd = new Scanner(System.in);
		System.out.println("Rules: get nearer to 21 than the dealer does by drawing cards.");
		System.out.println("If you go above 21 you bust and lose. Dealer must draw up to 17.");
		String reply;
		do {
			int dealer = dealerHand();
			int score = yourHand(kbd);
			winner(score, dealer);
			System.out.println("Do you want to keep playing? y/n");
			reply = kbd.nextLine();
		} while (reply.equals("y"));
		System.out.println("Thanks for visiting");
	}

	//makes one card
	public static int newCard() {
		return new Random().nextInt(9) + 1;
	}

	//dealer keeps going till 17
	public static int dealerHand() {
		int t = 0;
		while (t < 17)
			t += newCard();
		return t;
	}

	//the players turn, returns score
	public static int yourHand(Scanner kbd) {
		int a = newCard(), b = newCard();
		int t = a + b;
		System.out.println("\nYou receive " + a + " and " + b + ", score " + t);
		while (t < 21) {
			System.out.println("Enter 1 for a card or 0 to stop");
			if (kbd.nextInt() != 1)
				break;
			a = newCard();
			t += a;
			System.out.println("You receive " + a + ", score " + t);
		}
		return t;
	}

	//says who won
	public static void winner(int score, int dealer) {
		System.out.println("You " + score + " - Dealer " + dealer);
		if (score > 21)
			System.out.println("Busted, you lose");
		else if (dealer > 21 || score > dealer)
			System.out.println("You win");
		else if (score == dealer)
			System.out.println("Draw");
		else
			System.out.println("You lose");
	}
}
