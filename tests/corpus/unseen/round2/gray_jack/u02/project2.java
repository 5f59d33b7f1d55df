import java.util.*;
public class project2
{
	static Scanner input = new Scanner(System.in);
	static Random gen = new Random();

	public static void main(String args[])
	{
		String again;
		do
		{
			int p = deal();
			p = play(p);
			int d = dealer();
			winner(p, d);
			System.out.println("Play again? yes or no");
			again = input.nextLine();
		} while(again.equalsIgnoreCase("yes"));
	}
	//gives back the total of 2 cards
	public static int deal()
	{
		int c1 = gen.nextInt(10)+1;
		int c2 = gen.nextInt(10)+1;
		System.out.println("First card: " + c1);
		System.out.println("Second card: " + c2);
		System.out.println("Total: " + (c1+c2));
		return c1+c2;
	}
	//takes the total, does the hits, gives back new total
	public static int play(int t)
	{
		while(t < 21)
		{
			System.out.println("hit or stay?");
			String s = input.nextLine();
			if(s.equals("stay"))
				break;
			if(s.equals("hit"))
			{
				int c = gen.nextInt(10)+1;
				t = t + c;
				System.out.println("New card: " + c);
				System.out.println("Total: " + t);
			}
		}
		return t;
	}
	//gives back dealers number
	public static int dealer()
	{
		return gen.nextInt(10)+16;
	}
	//takes the 2 totals and prints winner
	public static void winner(int p, int d)
	{
		System.out.println("Dealer total: " + d);
		if(p > 21) System.out.println("BUST. Dealer wins");
		else if(d > 21 || p > d) System.out.println("Player wins");
		else if(p == d) System.out.println("Push");
		else System.out.println("Dealer wins");
	}
}
