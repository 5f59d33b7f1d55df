import java.util.Scanner;
public class blackjack {
public static void main(String[] args) {
	Scanner in = new Scanner(System.in);
	int wins = 0;
	int losses = 0;
	System.out.println("How it works: you get 2 cards and hit until you want to stop.");
	System.out.println("Over 21 is a bust. Beat the dealers number to win.");
	String play = "y";
	while (play.equals("y")) {
		int card1 = (int)(Math.random()*10)+1;
		int card2 = (int)(Math.random()*10)+1;
		int total = card1 + card2;
		System.out.println("Card 1: " + card1);
		System.out.println("Card 2: " + card2);
		System.out.println("Total: " + total);
		while (total < 21) {
			System.out.println("Another card? (y/n)");
			String h = in.next();
			if (h.equals("n")) {
				break;
			}
			int card3 = (int)(Math.random()*10)+1;
			total = total + card3;
			System.out.println("Card: " + card3);
			System.out.println("Total: " + total);
		}
		int dealer = (int)(Math.random()*10)+16;
		System.out.println("Dealer: " + dealer);
		if (total > 21) {
			System.out.println("You bust");
			losses++;
		} else if (dealer > 21 || total > dealer) {
			System.out.println("You win");
			wins++;
		} else if (total == dealer) {
			System.out.println("Tie");
		} else {
			System.out.println("You lose");
			losses++;
		}
		System.out.println("W " + wins + " / L " + losses);
		System.out.println("Another game? (y/n)");
		play = in.next();
	}
}
}
