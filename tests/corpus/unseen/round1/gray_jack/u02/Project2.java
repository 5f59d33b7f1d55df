import java.util.*;

public class Project2
{
	static Scanner in = new Scanner(System.in);
	static Random gen = new Random();

	/* gives back a number from 1 up to max */
	public static int roll(int max)
	{
		return gen.nextInt(max) + 1;
	}

	/* makes the opening hand and gives back the points */
	public static int opening()
	{
		int one = roll(10);
		int two = roll(10);
		System.out.println("First card: " + one);
		System.out.println("Second card: " + two);
		return one + two;
	}

	/* takes the points, does the players turn, gives back new points */
	public static int turn(int pts)
	{
		System.out.println("Points: " + pts);
		while (pts < 21)
		{
			System.out.println("[H]it or [S]tand?");
			if (!in.nextLine().equalsIgnoreCase("h"))
				break;
			int c = roll(10);
			pts = pts + c;
			System.out.println("Next card: " + c);
			System.out.println("Points: " + pts);
		}
		return pts;
	}

	/* takes both scores and gives back the message */
	public static String outcome(int p, int d)
	{
		if (p > 21) return "BUST - YOU LOSE";
		if (d > 21 || p > d) return "YOU WIN";
		if (p == d) return "PUSH";
		return "YOU LOSE";
	}

	public static void main(String[] args)
	{
		System.out.println("Welcome to Gray Jack, good luck!");
		do
		{
			int p = turn(opening());
			int d = 15 + roll(10);
			System.out.println("Dealer points: " + d);
			System.out.println(outcome(p, d));
			System.out.println("New game? Y/N");
		} while (in.nextLine().equalsIgnoreCase("y"));
	}
}
