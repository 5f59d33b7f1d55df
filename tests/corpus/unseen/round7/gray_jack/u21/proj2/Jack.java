import java.util.Scanner;

public class Jack
{
	static Scanner input = new Scanner(System.in);

	//main method, loops the game
	public static void main(String[] args)
	{
		int repeat;
		showRules();
		do
		{
			int u = userCards();
			u = userHits(u);
			int c = compCards();
			results(u, c);
			System.out.print("Enter 1 to play again, 0 to end: ");
			repeat = input.nextInt();
		}
		while (repeat == 1);
		System.out.println("Goodbye");
	}

	//prints out the rules
	static void showRules()
	{
		System.out.println("Rules of Gray Jack:");
		System.out.println("1. You receive two cards.");
		System.out.println("2. Take hits to try and reach 21.");
		System.out.println("3. If you go past 21 you bust.");
		System.out.println("4. Otherwise the better hand wins.");
	}

	//max goes in, a random 1 to max comes out
	static int roll(int max)
	{
		return (int)(Math.random() * max) + 1;
	}

	//returns the users beginning hand
	static int userCards()
	{
		int a = roll(10);
		int b = roll(10);
		System.out.println("\nYou received " + a + " and " + b);
		return a + b;
	}

	//hand goes in, hand plus hits comes out
	static int userHits(int h)
	{
		while (h <= 21)
		{
			System.out.println("Hand value: " + h);
			System.out.print("Enter 1 to hit, 0 to hold: ");
			if (input.nextInt() != 1)
				return h;
			int n = roll(10);
			System.out.println("You received " + n);
			h += n;
		}
		System.out.println("Hand value: " + h);
		return h;
	}

	//returns the computer hand
	static int compCards()
	{
		int c = 15 + roll(10);
		System.out.println("Computer hand value: " + c);
		return c;
	}

	//both hands go in, prints the winner
	static void results(int u, int c)
	{
		if (u > 21)
			System.out.println("You bust, the computer is the winner");
		else if (c > 21)
			System.out.println("The computer busts, you are the winner");
		else if (u > c)
			System.out.println("You are the winner");
		else if (c > u)
			System.out.println("The computer is the winner");
	}
}
