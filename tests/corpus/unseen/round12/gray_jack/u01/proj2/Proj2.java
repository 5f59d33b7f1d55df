// CS 7  project 2
// recitation: thursday
import java.util.Scanner;

public class Proj2
{
	static Scanner kb = new Scanner(System.in);

	public static void main(String[] args)
	{
		int mine, comps, who;
		char more = 'y';

		intro();
		while (more == 'y' || more == 'Y')
		{
			mine = firstTwo();
			mine = hitting(mine);
			comps = 15 + oneToTen();
			who = compare(mine, comps);
			tell(who, mine, comps);
			System.out.print("Care for another? (y/n) ");
			more = kb.next().charAt(0);
		}
		System.out.println("So long.");
	}

	// in: nothing  out: nothing  prints how the game goes
	public static void intro()
	{
		System.out.println("*** GRAY JACK ***");
		System.out.println("You start with 2 cards worth 1 thru 10 and can keep adding more.");
		System.out.println("Whoever ends up nearer to 21 wins, but 22 and up is a bust.");
	}

	// in: nothing  out: int 1-10
	public static int oneToTen()
	{
		return (int)(Math.random() * 10) + 1;
	}

	// in: nothing  out: sum of the starting cards
	public static int firstTwo()
	{
		int a = oneToTen();
		int b = oneToTen();
		System.out.println("\nYou were handed a " + a + " and a " + b + " for a sum of " + (a+b));
		return a + b;
	}

	// in: sum so far  out: sum when the person is thru hitting
	public static int hitting(int sum)
	{
		while (sum < 21)
		{
			System.out.print("Want a hit? (y/n) ");
			char c = kb.next().charAt(0);
			if (c != 'y' && c != 'Y')
				break;
			int n = oneToTen();
			sum += n;
			System.out.println("Its a " + n + ", sum is now " + sum);
		}
		return sum;
	}

	// in: both sums  out: code 1 to 5 for what happend
	public static int compare(int p, int c)
	{
		if (p > 21) return 1;
		if (c > 21) return 2;
		if (p > c) return 3;
		if (p < c) return 4;
		return 5;
	}

	// in: the code and sums  out: nothing  prints the ending
	public static void tell(int code, int p, int c)
	{
		System.out.println("Your " + p + " against the computers " + c);
		switch (code)
		{
			case 1: System.out.println("You busted, so you lose."); break;
			case 2: System.out.println("Computer busted, so you win."); break;
			case 3: System.out.println("You win."); break;
			case 4: System.out.println("You lose."); break;
			default: System.out.println("Tie game.");
		}
	}
}
