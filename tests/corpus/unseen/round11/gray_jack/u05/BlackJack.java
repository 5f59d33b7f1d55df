import java.util.Scanner;

public class BlackJack {

	public static void main(String[] args) {
		Scanner input = new Scanner(System.in);
		String play = "Y";
		printRules();
		while (play.equalsIgnoreCase("Y")) {
			int hand = deal();
			hand = hits(input, hand);
			int cpu = getNum() + 15;
			results(hand, cpu);
			System.out.print("Play again [Y/N]: ");
			play = input.next();
		}
	}

	public static void printRules() {
		System.out.println("Rules:");
		System.out.println("1) You get 2 cards");
		System.out.println("2) Hit as much as you want to get to 21");
		System.out.println("3) Don't go over or you bust");
		System.out.println("4) Beat the CPU");
	}

	public static int getNum() {
		double d = Math.random();
		d = d * 10 + 1;
		return (int) d;
	}

	public static int deal() {
		int one = getNum();
		int two = getNum();
		System.out.println("Your hand: " + one + " + " + two + " = " + (one + two));
		return one + two;
	}

	public static int hits(Scanner input, int hand) {
		while (hand <= 21) {
			System.out.print("[H]it or [S]tand: ");
			String c = input.next();
			if (c.equalsIgnoreCase("H")) {
				int n = getNum();
				System.out.println("Your hand: " + hand + " + " + n + " = " + (hand + n));
				hand += n;
			} else if (c.equalsIgnoreCase("S")) {
				break;
			}
		}
		return hand;
	}

	public static void results(int hand, int cpu) {
		System.out.println("CPU hand: " + cpu);
		if (hand > 21) {
			System.out.println("BUST - CPU WINS");
		} else if (cpu > 21) {
			System.out.println("CPU BUST - YOU WIN");
		} else if (hand > cpu) {
			System.out.println("YOU WIN");
		} else if (hand < cpu) {
			System.out.println("CPU WINS");
		} else {
			System.out.println("DRAW");
		}
	}
}
