import java.util.Scanner;
public class Blackjack {
	static Scanner input = new Scanner(System.in);
	public static void main(String[] args) {
		showRules();
		char p = 'y';
		while (p == 'y') {
			int hand = hitMe(getCard(), getCard());
			int dealer = 15 + getCard();
			winner(hand, dealer);
			System.out.println("Play again? y/n");
			p = input.next().charAt(0);
		}
	}
	// rules of the game
	public static void showRules() {
		System.out.println("The object is to get nearer to 21 than the dealer. Hit to get a card. If you pass 21 you bust.");
	}
	// returns number from 1 to 10
	public static int getCard() {
		double d = Math.random();
		return (int) (d * 10);
	}
	// takes the 2 cards, returns hand
	public static int hitMe(int c1, int c2) {
		int h = c1 + c2;
		System.out.println("You get a " + c1 + " and a " + c2 + ". Thats " + h);
		while (h < 21) {
			System.out.println("h for hit, s for stay");
			if (input.next().charAt(0) != 'h') break;
			int c = getCard();
			h += c;
			System.out.println("You get a " + c + ". Thats " + h);
		}
		return h;
	}
	// compares the hands
	public static void winner(int h, int d) {
		System.out.println("Dealer shows " + d);
		if (h > 21) System.out.println("BUST. YOU LOSE");
		else if (d > 21 || h > d) System.out.println("YOU WIN");
		else if (h == d) System.out.println("TIE");
		else System.out.println("YOU LOSE");
	}
}
