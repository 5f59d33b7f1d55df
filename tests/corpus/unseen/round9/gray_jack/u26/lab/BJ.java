import java.util.Scanner;

public class BJ {

	// main
	public static void main(String[] args) {
		System.out.println("Lets play Gray Jack!!!");
		boolean go = true;
		while (go) {
			int hand = turn(rand(), rand());
			end(hand, 15 + rand());
			go = again();
		}
	}

	// returns random card
	static int rand() {
		return (int) (Math.random() * 10 + 1);
	}

	// takes 2 cards and returns the hand after hits
	static int turn(int c1, int c2) {
		Scanner sc = new Scanner(System.in);
		int hand = c1 + c2;
		System.out.println("You start with " + c1 + " and " + c2 + " which is " + hand);
		while (hand < 21) {
			System.out.println("Hit or Stay");
			String s = sc.nextLine();
			if (s.equals("Hit") || s.equals("hit")) {
				int c = rand();
				hand += c;
				System.out.println("You pulled " + c + " now you have " + hand);
			} else {
				break;
			}
		}
		sc.close(); // eclipse said resource leak
		return hand;
	}

	// takes both hands and prints the winner
	static void end(int hand, int dealer) {
		System.out.println("Dealer got " + dealer);
		if (hand > 21) {
			System.out.println("Busted!!! You lose");
		} else if (dealer > 21 || hand > dealer) {
			System.out.println("You win!!!");
		} else {
			System.out.println("You lose");
		}
	}

	// returns if they want another game
	static boolean again() {
		Scanner sc = new Scanner(System.in);
		System.out.println("Again? yes or no");
		String s = sc.nextLine();
		sc.close();
		return s.equals("yes");
	}
}
