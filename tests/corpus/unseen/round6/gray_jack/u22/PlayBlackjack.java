import java.util.Random;
import java.util.Scanner;

public class PlayBlackjack
{
	public static void main(String[] args)
	{
		Scanner console = new Scanner(System.in);
		Random rnd = new Random();
		int wins = 0, losses = 0;
		String go;

		System.out.println("Welcome to Blackjack! Good luck!");
		do
		{
			// opening cards
			int c1 = rnd.nextInt(10) + 1;
			int c2 = rnd.nextInt(10) + 1;
			int you = c1 + c2;
			System.out.println();
			System.out.println("Your first card is " + c1);
			System.out.println("Your second card is " + c2);

			// player
			String action = "";
			while (you < 21 && !action.equals("stay"))
			{
				System.out.print("You currently have " + you + ". Enter hit or stay: ");
				action = console.next().toLowerCase();
				if (action.equals("hit"))
				{
					int c3 = rnd.nextInt(10) + 1;
					System.out.println("Your next card is " + c3);
					you = you + c3;
				}
			}

			// dealer tries to beat the player
			int dlr = rnd.nextInt(10) + 1;
			while (dlr < 15)
			{
				dlr = dlr + rnd.nextInt(10) + 1;
			}
			System.out.println("Final: you have " + you + " and the dealer has " + dlr);

			if (you > 21)
			{
				System.out.println("Sorry, you busted and lost.");
				losses++;
			}
			else if (dlr > 21 || you > dlr)
			{
				System.out.println("Congratulations, you beat the dealer!");
				wins++;
			}
			else
			{
				System.out.println("Sorry, you didn't win. The dealer did.");
				losses++;
			}
			System.out.println("Wins: " + wins + "  Losses: " + losses);
			System.out.print("Enter p to play again or q to quit: ");
			go = console.next();
		} while (go.equalsIgnoreCase("p"));
	}
}
