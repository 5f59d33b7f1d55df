/*
 * A. Student
 * Hi-Lo: find the computer's number in eight turns
 */
import java.util.Scanner;

public class hilo
{
	public static void main(String[] args)
	{
		int pick = (int)(Math.random() * 101);
		int left = 8;
		while (left > 0)
		{
			Scanner kb = new Scanner(System.in);
			System.out.print("Number (0-100)? ");
			int g = kb.nextInt();
			left--;
			if (g == pick)
			{
				System.out.println("WINNER! It was " + pick);
				return;
			}
			else if (g < pick)
				System.out.println("Higher! " + left + " guesses remaining");
			else
				System.out.println("Lower! " + left + " guesses remaining");
		}
		System.out.println("Game over. It was " + pick);
	}
}
