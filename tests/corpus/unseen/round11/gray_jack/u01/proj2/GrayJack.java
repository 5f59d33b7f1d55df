// CS 7 project 2
// section: tues/thurs
import java.util.Scanner;

public class GrayJack
{
	static Scanner keyboard = new Scanner(System.in);

	public static void main(String[] args)
	{
		int user, comp, outcome;
		char more = 'y';

		displayRules();
		while (more == 'y')
		{
			user = dealUser();
			user = takeHits(user);
			comp = dealComputer();
			outcome = findResult(user, comp);
			displayResult(outcome, user, comp);
			more = ask("Would you like to play another game? (y/n) ");
		}
		System.out.println("Thank you for playing.");
	}

	// in: nothing   out: nothing
	// prints the rules
	public static void displayRules()
	{
		System.out.println("WELCOME TO GRAY JACK");
		System.out.println("You start with two cards, each worth 1 to 10. You may take more cards");
		System.out.println("to get near 21, but if you go over 21 you bust. Whoever is closer wins.");
	}

	// in: a question   out: first letter of the answer
	public static char ask(String q)
	{
		System.out.print(q);
		return keyboard.next().charAt(0);
	}

	// in: nothing   out: a number 1-10
	public static int card()
	{
		return (int)(Math.random() * 10) + 1;
	}

	// in: nothing   out: sum of the first two cards
	public static int dealUser()
	{
		int a = card();
		int b = card();
		System.out.println("\nYou were dealt a " + a + " and a " + b + " for a total of " + (a + b) + ".");
		return a + b;
	}

	// in: starting sum   out: ending sum
	// lets the user hit
	public static int takeHits(int sum)
	{
		while (sum < 21 && ask("Do you want a hit? (y/n) ") == 'y')
		{
			int c = card();
			sum += c;
			System.out.println("You drew a " + c + ". That makes " + sum + ".");
		}
		if (sum == 21) System.out.println("GRAY JACK!");
		return sum;
	}

	// in: nothing   out: computers hand
	public static int dealComputer()
	{
		return 15 + card();
	}

	// in: both hands   out: a code for what happened
	public static int findResult(int u, int c)
	{
		if (u > 21) return 1;
		if (c > 21) return 2;
		if (u > c) return 3;
		if (c > u) return 4;
		return 5;
	}

	// in: the code and both hands   out: nothing
	// says who won
	public static void displayResult(int code, int u, int c)
	{
		System.out.println("You have " + u + " and the computer has " + c + ".");
		switch (code)
		{
			case 1: System.out.println("You busted, so the computer wins."); break;
			case 2: System.out.println("The computer busted, so you win!"); break;
			case 3: System.out.println("You beat the computer!"); break;
			case 4: System.out.println("The computer beat you."); break;
			default: System.out.println("It's a tie.");
		}
	}
}
