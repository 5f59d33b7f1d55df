import java.util.Collections;
import java.util.ArrayList;
import java.util.Scanner;

public class PirateJack {

	static Scanner parrot = new Scanner(System.in);;

	public static void main(String[] args) {
		String who = ahoy();
		boolean quit = false;
		while (!quit) {
			int loot = sail(who);
			int captain = 15 + plunder();
			duel(who, loot, captain);
			quit = aye("Do ye want to quit?");
		}
		System.out.println("Fair winds, " + who);
	}

	/** asks the name, tells the rules, returns the name */
	static String ahoy() {
		System.out.print("Ahoy! What be yer name? ");
		String n = parrot.nextLine();
		System.out.println("The rules, " + n + ": draw cards and get nearer to 21 than the Captain.");
		System.out.println("Go over 21 and ye bust and walk the plank.");
		return n;
	}

	/** shuffles 1-10 and returns the top one */
	static int plunder() {
		ArrayList<Integer> deck = new ArrayList<Integer>();
		for (int i = 1; i <= 10; i++) deck.add(i);
		Collections.shuffle(deck);
		return deck.get(0);
	}

	/** takes a question, returns true for Y and false for N */
	static boolean aye(String q) {
		String a;
		do {
			System.out.print(q + " Y/N: ");
			a = parrot.nextLine().trim().toUpperCase();
		} while (!(a.equals("Y") || a.equals("N")));
		return a.equals("Y") ? true : false;
	}

	/** takes the name, deals and hits, returns the total */
	static int sail(String n) {
		int a = plunder();
		int b = plunder();
		int t = a + b;
		System.out.println(n + " draws " + a + " and " + b + ", total " + t);
		while (t < 21) {
			if (aye("Will ye stand on " + t + "?")) {
				break;
			} else {
				a = plunder();
				t += a;
				System.out.println(n + " draws " + a + ", total " + t);
			}
		}
		return t;
	}

	/** takes the name and totals and prints who wins */
	static void duel(String n, int t, int cap) {
		System.out.println("The Captain holds " + cap);
		if (t > 21) {
			System.out.println("Bust! Walk the plank. The Captain wins.");
		} else if (t == cap) {
			System.out.println("Arr, a tie.");
		} else if (cap > 21 || t > cap) {
			System.out.println("Shiver me timbers, " + n + " wins!");
		} else {
			System.out.println("The Captain wins.");
		}
	}
}
