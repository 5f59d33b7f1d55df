import java.util.Scanner;

public class blackjack {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int dealer = (int)(Math.random()*6) + 16;
		int hand = (int)(Math.random()*19) + 2;
		String move = "hit";

		System.out.println("Lets play some blackjack");
		System.out.println("Your hand is:");
		System.out.println(hand);

		while(move.equals("hit") && hand <= 21) {
			System.out.println("hit or stay");
			move = sc.next();
			if(move.equals("hit")) {
				hand = hand + (int)(Math.random()*10) + 1;
				System.out.println("Your hand is:");
				System.out.println(hand);
			}
		}

		System.out.println("The dealers hand is:");
		System.out.println(dealer);
		if(hand > dealer && hand <= 21) {
			System.out.println("Winner winner!");
		}
		else {
			System.out.println("You lose, better luck next time");
		}
	}
}
