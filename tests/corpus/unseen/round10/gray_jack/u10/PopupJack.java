import javax.swing.JOptionPane;

public class PopupJack
{
	public static void main(String[] args)
	{
		int button;
		about();
		do
		{
			int yours = userTurn(number(), number());
			int mine = number() + 15;
			say("You: " + yours + "\nDealer: " + mine + "\n\n" + verdict(yours, mine));
			button = JOptionPane.showConfirmDialog(null, "Shall we play again?", "Gray Jack", JOptionPane.YES_NO_OPTION);
		}
		while (button == JOptionPane.YES_OPTION);
		System.exit(0);
	}//end main

	//say - puts the String in a box so I dont have to keep typing this
	public static void say(String words)
	{
		JOptionPane.showMessageDialog(null, words);
	}//end say

	//about - the rules
	public static void about()
	{
		say("Gray Jack is a card game.\nYou get two cards and may hit for more.\nTry to beat the dealer without going over 21.");
	}//end about

	//number - returns 1 thru 10
	public static int number()
	{
		return (int)(Math.random() * 10 + 1);
	}//end number

	//userTurn - is passed two cards, returns the final total
	public static int userTurn(int one, int two)
	{
		int total = one + two;
		String text = "Your cards are " + one + " and " + two + ".";
		while (total < 21)
		{
			String typed = JOptionPane.showInputDialog(text + "\nYour total is " + total + ".\nEnter H to hit or S to stand");
			if (typed == null || !typed.equalsIgnoreCase("H"))
				return total;
			int three = number();
			total = total + three;
			text = "You drew a " + three + ".";
		}
		say(text + "\nYour total is " + total + ".");
		return total;
	}//end userTurn

	//verdict - is passed the totals, returns who won
	public static String verdict(int u, int d)
	{
		String v = "The dealer wins.";
		if (u > 21) v = "You bust. " + v;
		else if (u == 21) v = "Gray Jack! You win automatically.";
		else if (d > 21) v = "The dealer busts. You win.";
		else if (u > d) v = "You win.";
		else if (u == d) v = "Push.";
		return v;
	}//end verdict
}//end class
