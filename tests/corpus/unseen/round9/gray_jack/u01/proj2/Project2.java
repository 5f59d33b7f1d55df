import java.util.Scanner;

/**
 * CS 7 project 2, tuesday recitation
 */
public class Project2
{
	static Scanner kb = new Scanner(System.in);

	/** runs the games */
	public static void main(String[] args)
	{
		char more = 'y';
		int me, comp;
		intro();
		while (more == 'y')
		{
			me = firstTwo();
			me = hitting(me);
			comp = 15 + oneCard();
			tell(me, comp, compare(me, comp));
			System.out.print("Another game (y/n)? ");
			more = kb.next().charAt(0);
		}
	}

	/** in: nothing  out: nothing  prints how to play */
	public static void intro()
	{
		System.out.println("GRAY JACK");
		System.out.println("You start with 2 cards worth 1-10. Take more if you like, but");
		System.out.println("if you pass 21 you bust and lose. Whoever is nearer to 21 wins.\n");
	}

	/** in: nothing  out: 1-10 */
	public static int oneCard()
	{
		return (int)(Math.random() * 10) + 1;
	}

	/** in: nothing  out: the 2 starting cards added up */
	public static int firstTwo()
	{
		int a = oneCard();
		int b = oneCard();
		System.out.println("Dealt: "+a+" + "+b+" = "+(a+b));
		return a+b;
	}

	/** in: total so far  out: total when the player is done */
	public static int hitting(int t)
	{
		while (t < 21)
		{
			System.out.print("Hit (y/n)? ");
			if (kb.next().charAt(0) != 'y') break;
			int c = oneCard();
			System.out.println("Dealt: "+t+" + "+c+" = "+(t+c));
			t += c;
		}
		return t;
	}

	/** in: both totals  out: 1 player, 2 computer, 0 push */
	public static int compare(int p, int c)
	{
		if (p > 21) return 2;
		if (c > 21 || p > c) return 1;
		if (p == c) return 0;
		return 2;
	}

	/** in: totals and the code from compare. prints the ending */
	public static void tell(int p, int c, int code)
	{
		System.out.println("Player "+p+", Computer "+c);
		if (p > 21) System.out.print("Bust. ");
		switch (code) {
		case 0: System.out.println("Push."); break;
		case 1: System.out.println("Game goes to the player."); break;
		case 2: System.out.println("Game goes to the computer.");
		}
	}
}
/* my test run
Dealt: 9 + 4 = 13
Hit (y/n)? y
Dealt: 13 + 7 = 20
Hit (y/n)? n
Player 20, Computer 17
Game goes to the player.
Another game (y/n)? n
*/
