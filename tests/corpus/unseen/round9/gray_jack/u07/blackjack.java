import java.util.Scanner;
import java.util.Random;
public class blackjack {
	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		Random rand = new Random();
		System.out.println("Rules: try to get 21 or as close as you can. More then 21 and you bust. Highest hand wins.");
		int play = 1;
		while (play == 1) {
			int d1 = rand.nextInt(10) + 1;
			int d2 = rand.nextInt(10) + 1;
			int dtotal = d1 + d2;
			int c1 = rand.nextInt(10) + 1;
			int c2 = rand.nextInt(10) + 1;
			int total = c1 + c2;
			System.out.println("You have " + c1 + " and " + c2 + " for a total of " + total);
			System.out.println("Dealer is showing " + d1);
			int h = 1;
			while (h == 1 && total < 21) {
				System.out.println("Press 1 to hit or 2 to stay");
				h = sc.nextInt();
				if (h == 1) {
					int c3 = rand.nextInt(10) + 1;
					total = total + c3;
					System.out.println("You got " + c3 + " for a total of " + total);
				}
			}
			if (total > 21) {
				System.out.println("Bust, you lose");
			}
			else {
				while (dtotal < 17) {
					dtotal = dtotal + rand.nextInt(10) + 1;
				}
				System.out.println("Dealer ends with " + dtotal);
				if (dtotal > 21) {
					System.out.println("Dealer bust, you win");
				}
				else if (total > dtotal) {
					System.out.println("You win");
				}
				else if (total < dtotal) {
					System.out.println("You lose");
				}
			}
			System.out.println("Press 1 to play again or 2 to quit");
			play = sc.nextInt();
		}
	}
}
