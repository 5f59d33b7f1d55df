import java.util.*;

public class FancyCards
{
	static Scanner in = new Scanner(System.in);
	static int wins, losses, ties;

	//plays games and keeps the record
	public static void main(String[] args)
	{
		sign();
		if (!ok("Ready to start?")) return;
		do {
			int[] hand = new int[22];
			hand[0] = roll(10);
			hand[1] = roll(10);
			int total = build(hand, 2);
			finish(total, 15 + roll(10));
		} while (ok("Go again?"));
		System.out.println("Final record " + wins + "-" + losses + "-" + ties);
	}

	//sign with the rules on it
	static void sign()
	{
		System.out.println("#############################################");
		System.out.println("#            G R A Y   J A C K              #");
		System.out.println("#  Get closer to 21 than the dealer to win  #");
		System.out.println("#  Take all the cards you want (1-10 each)  #");
		System.out.println("#  ...but over 21 and you BUST              #");
		System.out.println("#############################################");
	}

	//reused from my dice lab. returns 1 to sides
	static int roll(int sides) { return (int)(Math.random()*sides) + 1; }

	//yes or no question, returns true for yes
	static boolean ok(String q)
	{
		System.out.print(q + " (y/n): ");
		return in.next().matches("[yY].*");
	}

	//draws the first n cards of hand and returns their total
	static int picture(int[] hand, int n)
	{
		String edge = "", mid = "";
		int t = 0;
		for (int i = 0; i < n; i++) {
			edge += "+----+ ";
			mid += String.format("| %2d | ", hand[i]);
			t += hand[i];
		}
		System.out.println(edge + "\n" + mid + "\n" + edge + "\nYour total....." + t);
		return t;
	}

	//hits go in the array after the n already there. returns total
	static int build(int[] hand, int n)
	{
		int t = picture(hand, n);
		while (t < 21 && ok("Hit?")) {
			hand[n++] = roll(10);
			t = picture(hand, n);
		}
		return t;
	}

	//takes the totals, prints result and the scoreboard
	static void finish(int t, int d)
	{
		System.out.println("Dealer total..." + d);
		if (t > 21) { System.out.println("B U S T !  You lose."); losses++; }
		else if (t == d) { System.out.println("Stand-off, a tie."); ties++; }
		else if (d > 21 || t > d) { System.out.println("You win :D"); wins++; }
		else { System.out.println("You lose :("); losses++; }
		System.out.println("Wins: " + wins + "  Losses: " + losses + "  Ties: " + ties);
	}
}
