import java.util.Scanner;
/* THIS is the one to grade

sample run:
Game #1
ur cards: 9 & 10
ur at 19 (2 away from 21)
hit me? (y/n) n
comp got 17
LETS GOOO u won
record: 1 wins 0 losses 0 ties
run it back? (y/n) n
played 1 games, peace
*/
public class GrayJackFinal {
	static Scanner kbd = new Scanner(System.in);

	public static void main(String[] args) {
		int[] rec = new int[3];
		int games = 0;
		rulez();
		do {
			games++;
			System.out.println("Game #" + games);
			int me = hitz(dealMe());
			int r = whoWon(me, compHand());
			rec[r]++;
			System.out.println("record: " + rec[0] + " wins " + rec[1] + " losses " + rec[2] + " ties");
			System.out.print("run it back? (y/n) ");
		} while (kbd.next().equalsIgnoreCase("y"));
		System.out.println("played " + games + " games, peace");
	}

	static void rulez() {
		// just prints the rules
		System.out.println("yo its gray jack. u get 2 cards, hit to get more, try to get 21");
		System.out.println("over 21 and u bust. get higher than the comp to win");
	}

	static int dealMe() {
		// 2 cards, gives back the total
		int c = (int)(Math.random()*10)+1;
		int cc = (int)(Math.random()*10)+1;
		//System.out.println("DEBUG " + c);
		System.out.println("ur cards: " + c + " & " + cc);
		return c+cc;
	}

	static int hitz(int me) {
		// takes total and keeps hitting, gives back new total
		while (me < 21) {
			System.out.println("ur at " + me + " (" + (21-me) + " away from 21)");
			System.out.print("hit me? (y/n) ");
			if (!kbd.next().equalsIgnoreCase("y")) return me;
			int ccc = (int)(Math.random()*10)+1;
			System.out.println("u got " + ccc);
			me += ccc;
		}
		System.out.println("ur at " + me);
		return me;
	}

	static int compHand() {
		// gives back 15 + random
		int x = 15+(int)(Math.random()*10)+1;
		System.out.println("comp got " + x);
		return x;
	}

	static int whoWon(int me, int comp) {
		// takes both, prints it, gives back 0 win 1 loss 2 tie
		if (me > 21) { System.out.println("rip u busted, thats an L"); return 1; }
		if (comp > 21 || me > comp) { System.out.println("LETS GOOO u won"); return 0; }
		if (me == comp) { System.out.println("tie lol"); return 2; }
		System.out.println("oof u lost");
		return 1;
	}
}
