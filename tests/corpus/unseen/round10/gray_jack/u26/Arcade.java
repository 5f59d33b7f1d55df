import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

public class Arcade {
	static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
	static int[] record = new int[3];

	public static void main(String[] args) throws IOException {
		int pick = menu();
		while (pick != 3) {
			if (pick == 2) howTo();
			if (pick == 1) board(score(round(), 15 + rnd(1, 10)));
			pick = menu();
		}
		System.out.println("GAME OVER");
	}

	// shows menu, returns the choice
	static int menu() throws IOException {
		System.out.println("\n==== MAIN MENU ====\n 1. Play a hand\n 2. Rules\n 3. Quit");
		System.out.print("Selection: ");
		return Integer.parseInt(br.readLine().trim());
	}

	// rules screen
	static void howTo() {
		System.out.println("Cards are worth 1-10. Hit until you are happy or reach 21.");
		System.out.println("Past 21 you bust. Otherwise the bigger hand wins.");
	}

	// random number from lo to hi
	static int rnd(int lo, int hi) {
		return lo + (int) (Math.random() * (hi + 1 - lo));
	}

	// draws a picture of the card and hands the number back
	static int pic(int v) {
		System.out.println("+----+\n| " + (v < 10 ? " " : "") + v + " |\n+----+");
		return v;
	}

	// players part, returns the total
	static int round() throws IOException {
		int t = pic(rnd(1, 10)) + pic(rnd(1, 10));
		System.out.println("P1 TOTAL ..... " + t);
		while (t < 21) {
			System.out.print(" 1. Hit\n 2. Stand\nSelection: ");
			int m = Integer.parseInt(br.readLine().trim());
			if (m == 2) break;
			if (m != 1) continue;
			t += pic(rnd(1, 10));
			System.out.println("P1 TOTAL ..... " + t);
		}
		return t;
	}

	// takes totals, returns 0 win 1 loss 2 tie
	static int score(int p, int c) {
		System.out.println("CPU TOTAL .... " + c);
		if (p > 21) p = -1;
		if (c > 21) c = 0;
		if (p == c) return 2;
		return p > c ? 0 : 1;
	}

	// takes the result, prints it and the scoreboard
	static void board(int r) {
		String[] words = { "VICTORY", "DEFEAT", "DRAW" };
		record[r]++;
		System.out.println(">>> " + words[r] + " <<<");
		System.out.println("Wins\tLosses\tTies");
		System.out.println(record[0] + "\t" + record[1] + "\t" + record[2]);
	}
}
