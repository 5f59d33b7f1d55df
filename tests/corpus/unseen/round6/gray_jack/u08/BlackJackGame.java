import java.util.Scanner;

public class BlackJackGame {
	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		int userA = (int)(Math.random()*11)+1;
		int userB = (int)(Math.random()*11)+1;
		int user = userA + userB;
		int comp = (int)(Math.random()*6)+16;

		System.out.println("Lets play Black Jack");
		System.out.println("Card 1: " + userA);
		System.out.println("Card 2: " + userB);
		System.out.println("You are at " + user);
		System.out.println("hit or stay");
		String move = input.nextLine();

		while (!move.equals("stay") && user <= 21) {
			if (move.equals("hit")) {
				int extra = (int)(Math.random()*11)+1;
				user += extra;
				System.out.println("You got " + extra + ", you are at " + user);
				if (user <= 21) {
					System.out.println("hit or stay");
					move = input.nextLine();
				}
			}
		}

		System.out.println("Dealer is at " + comp);
		if (user > 21) {
			System.out.println("BUST you lose");
		}
		else if (user > comp) {
			System.out.println("Winner winner chicken dinner");
		}
		else if (user < comp) {
			System.out.println("you lose");
		}
	}
}
