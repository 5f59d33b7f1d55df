import java.util.*;
public class TwentyOne {
	static Random rand = new Random();
	static Scanner in = new Scanner(System.in);
	// gives back one random card
	static int card() {
		return rand.nextInt(10) + 1;
	}

	// lets the player draw, returns the final score
	static int player(int sum) {
		while (sum < 21) {
			System.out.println("Hit or stand?");
			String s = in.next();
			if (s.equalsIgnoreCase("stand")) {
				break;
			}
			else if (s.equalsIgnoreCase("hit")) {
				int c = card();
				sum += c;
				System.out.println("Drew "+c+", hand is now "+sum);
			}
			else {
				System.out.println("I didn't get that.");
			}
		}
		return sum;
	}

	// dealer has to reach 17
	static int dealer() {
		int d = 0;
		while (d < 17) {
			d += card();
		}
		System.out.println("Dealer ends on "+d);
		return d;
	}

	// picks the message for the two scores
	static String judge(int p, int d) {
		if (p > 21) {
			return "Bust! You lose.";
		}
		if (d > 21) {
			return "Dealer busts, you win!";
		}
		if (p == d) {
			return "It's a tie.";
		}
		return p > d ? "You win!" : "You lose.";
	}

	// runs the game
	public static void main(String[] args) {
		System.out.println("Get closer to 21 than the dealer without going over.\nHit takes a card, stand keeps your hand.");
		do {
			int a = card(), b = card();
			System.out.println("Your cards: "+a+" and "+b+" ("+(a + b)+")");
			int p = player(a + b);
			System.out.println(judge(p, dealer()));
			System.out.println("Another round? yes/no");
		}
		while (in.next().equalsIgnoreCase("yes"));
	}

}
