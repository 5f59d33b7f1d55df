// CS 7 project 2
// tues/thurs recitation
import java.util.*;

public class Project2
{
	static Scanner keyboard = new Scanner(System.in);

	public static void main(String[] args)
	{
		int mine, comps, code;
		boolean more = true;
		intro();
		while (more == true)
		{
			mine = firstTwo();
			mine = moreCards(mine);
			comps = 15 + pick();
			code = compare(mine, comps);
			announce(code, mine, comps);
			more = yesNo("Would you care for another game");
		}
		System.out.println("Thank you , come again");
	}

	// in: nothing  out: nothing  tells how to play
	public static void intro()
	{
		System.out.println("*****GRAY JACK*****");
		System.out.println("You start with 2 cards worth 1-10 each. Keep adding cards to get near 21.");
		System.out.println("If you pass 21 you bust and you lose. Beat the computer and you win!");
	}

	// in: nothing  out: a card
	public static int pick()
	{
		double d = Math.random();
		d = d * 10;
		int c = (int) d;
		c++;
		return c;
	}

	// in: nothing  out: sum of the starting cards
	public static int firstTwo()
	{
		int a = pick(); int b = pick();
		System.out.println("\nYou were delt a " + a + " and a " + b + " for a total of " + (a+b) + ".");
		return a+b;
	}

	// in: sum so far  out: sum when the person is done hitting
	public static int moreCards(int sum)
	{
		while (sum < 21 && yesNo("You are " + (21-sum) + " away from 21. Another card"))
		{
			int c = pick();
			sum = sum + c;
			System.out.println("Its a " + c + ". That makes " + sum + ".");
		}
		return sum;
	}

	// in: a question  out: true when they put y
	public static boolean yesNo(String q)
	{
		System.out.print(q + " (y/n)?");
		char c = keyboard.next().charAt(0);
		if (c == 'y') return true;
		else return false;
	}

	// in: both sums  out: 1 to 5 depending what happend
	public static int compare(int m, int c)
	{
		if (m > 21) return 1;
		if (c > 21) return 2;
		if (m > c) return 3;
		if (m < c) return 4;
		return 5;
	}

	// in: the code from compare and the sums  out: nothing, only prints
	public static void announce(int code, int m, int c)
	{
		System.out.println("Its your " + m + " against the computer's " + c + ".");
		switch (code) {
		case 1: System.out.println("You busted, so the computer takes it."); break;
		case 2: System.out.println("The computer busted, so you win."); break;
		case 3: System.out.println("You beat the computer."); break;
		case 4: System.out.println("The computer beat you."); break;
		case 5: System.out.println("Nobody wins, its a tie.");
		}
	}
}
