//Project 2
//I tested it 3 times and it works

import java.util.Scanner;

public class GrayJackProject {
	static Scanner reader = new Scanner(System.in);

	//the main
	public static void main(String[] args) {
		showRules(21);
		char ch = 'Y';
		while (ch == 'Y' || ch == 'y') {
			int u = userCards();
			u = hitMe(u);
			int c = compCards();
			int r = check(u, c);
			printIt(r);
			System.out.print("\nKeep playing?(Y or N): ");
			ch = reader.next().charAt(0);
		}
	}
	//shows rules using the goal number
	public static void showRules(int goal) {
		System.out.println("=====GRAY JACK=====");
		System.out.println("Your goal is " + goal + ". Anybody who goes over " + goal + " busts, otherwise the bigger hand wins.");
	}
	//returns users starting total
	public static int userCards() {
		int n1 = (int)(Math.random()*10)+1;
		int n2 = (int)(Math.random()*10)+1;
		System.out.println("\nCard 1: " + n1 + "\tCard 2: " + n2 + "\tTotal: " + (n1+n2));
		return n1+n2;
	}
	//gets the total and returns it after hitting
	public static int hitMe(int u) {
		char ch = 'Y';
		while (u < 21 && (ch == 'Y' || ch == 'y')) {
			System.out.print("Take a hit?(Y or N): ");
			ch = reader.next().charAt(0);
			if (ch == 'Y' || ch == 'y') {
				int n = (int)(Math.random()*10)+1;
				u += n;
				System.out.println("New card: " + n + "\tTotal: " + u);
			}
		}
		return u;
	}
	//returns computers total
	public static int compCards() {
		int c = (int)(Math.random()*10)+16;
		System.out.println("Computers hand: " + c);
		return c;
	}
	//gets both totals returns a number for what happened
	public static int check(int u, int c) {
		if (u > 21)
			return 1;
		else if (c > u)
			return 2;
		else if (c > 21)
			return 3;
		else if (u > c)
			return 4;
		return 5;
	}
	//gets the number from check and prints it in words
	public static void printIt(int r) {
		if (r == 1) System.out.println("You bust! You lose!");
		if (r == 2) System.out.println("Computer wins!");
		if (r == 3) System.out.println("Computer busts! You win!");
		if (r == 4) System.out.println("You win!");
		if (r == 5) System.out.println("Tie!");
	}
}
