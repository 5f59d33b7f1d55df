import java.util.Scanner;

public class blackjack
{
	static Scanner scan = new Scanner(System.in);
	public static void main(String args[])
	{
		instructions();
		int dealer = getCard() + 15;
		String ans = "y";
		while (ans.equals("y"))
		{
			int hand = myTurn(getCard(), getCard());
			System.out.println(whoWon(hand, dealer));
			System.out.println("wanna play again? y or n");
			ans = scan.next();
		}
	}
	//tells you how to play
	public static void instructions()
	{
		System.out.println("ok so basically you want 21. you can hit as much as you want but if you go over you lose.\nwhoever is higher wins");
	}
	//makes a card
	public static int getCard()
	{
		return (int)Math.ceil(Math.random() * 10);
	}
	//gets the 2 cards and returns what you end up with
	public static int myTurn(int one, int two)
	{
		int hand = one + two;
		System.out.println("you got " + one + " and " + two + " so thats " + hand);
		while (hand < 21)
		{
			System.out.println("wanna hit? y or n");
			if (scan.next().equals("n")) break;
			int c = getCard();
			hand += c;
			System.out.println("you got " + c + " so thats " + hand);
		}
		return hand;
	}
	//compares the hands and returns the message
	public static String whoWon(int hand, int dealer)
	{
		String s = "dealer had " + dealer + ", ";
		if (hand > 21) return s + "you busted so you lose :(";
		if (hand == dealer) return s + "tie :|";
		if (dealer > 21 || hand > dealer) return s + "you win :)";
		return s + "you lose :(";
	}
}
