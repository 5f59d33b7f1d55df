import java.util.Random;
import java.util.Scanner;
public class Blackjack
{
	public static void main(String[] args)
	{
		Random r=new Random();
		Scanner in = new Scanner(System.in);
		int a=r.nextInt(10)+1;
		int b=r.nextInt(10)+1;
		int d1=r.nextInt(10)+1;
		int d2=r.nextInt(10)+1;
		int me = a + b;
		int dealer = d1 + d2;
		System.out.println("Welcome to the blackjack program!");
		System.out.println("You get a "+a+" and a "+b+".");
		System.out.println("Your total is "+me+".");
		System.out.println("The dealer has a "+d1+" showing, and a hidden card.");
		while (true)
		{
			System.out.print("Would you like to \"hit\" or \"stay\"? ");
			if (!in.next().equals("hit"))
			{
				break;
			}
			int c=r.nextInt(10)+1;
			me += c;
			System.out.println("You drew a "+c+".");
			System.out.println("Your total is "+me+".");
			if (me > 21)
			{
				System.out.println("You busted. DEALER WINS!");
				return;
			}
		}
		System.out.println("Okay, dealer's turn. His hidden card was a "+d2+".");
		while (dealer < 17)
		{
			int c=r.nextInt(10)+1;
			dealer += c;
			System.out.println("He draws a "+c+".");
		}
		System.out.println("Dealer total is "+dealer+".");
		System.out.println("Your total is "+me+".");
		if (dealer > 21 || me > dealer)
		{
			System.out.println("YOU WIN!");
		}
		else
		{
			System.out.println("DEALER WINS!");
		}
	}

}
