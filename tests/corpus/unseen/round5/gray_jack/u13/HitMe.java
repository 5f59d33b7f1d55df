import java.util.*;
public class HitMe
{
	public static void main(String[] args)
	{
		Scanner in = new Scanner(System.in);
		Random r = new Random();
		int hand = r.nextInt(19) + 2;
		int dealer = r.nextInt(19) + 2;
		boolean going = true;
		System.out.println("*** BLACKJACK ***");
		while (going)
		{
			System.out.println("You are holding "+hand);
			System.out.println("Enter 1 to hit, 0 to stand");
			int pick = in.nextInt();
			if (pick == 1)
			{
				hand += r.nextInt(10) + 1;
			}
			else
			{
				going = false;
			}
			if (hand > 21)
			{
				going = false;
			}
		}
		System.out.println("You: "+hand+"   Dealer: "+dealer);
		if (hand > 21)
		{
			System.out.println("Over 21! You lose.");
		}
		else if (hand > dealer)
		{
			System.out.println("You win.");
		}
		else
		{
			System.out.println("You lose.");
		}
	}

}
