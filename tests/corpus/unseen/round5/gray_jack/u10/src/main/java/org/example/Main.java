package org.example;
import java.util.*;
public class Main {
	static Random random = new Random();
	static int pull() {
		return random.nextInt(11) + 1;
	}

	public static void main(String[] args) throws InterruptedException {
		Scanner in = new Scanner(System.in);
		System.out.println("Ready to start? (yes/no)");
		if (!in.nextLine().startsWith("y")) {
			return;
		}
		System.out.println("Want to see the rules? (yes/no)");
		if (in.nextLine().startsWith("y")) {
			System.out.println("Draw cards to get near 21. Go over and you lose. The higher hand wins.");
		}
		int a = pull(), b = pull();
		int p = a + b;
		System.out.println("You have "+a+" and "+b+", making "+p);
		while (p < 21) {
			System.out.println("hit or stay?");
			if (!in.nextLine().equals("hit")) {
				break;
			}
			p += pull();
			System.out.println("That makes "+p);
		}
		if (p > 21) {
			System.out.println("You’re bust!");
			return;
		}
		int d = pull();
		while (d < 17) {
			Thread.sleep(700);
			d += pull();
			System.out.println("Dealer is at "+d);
		}
		if (d > 21 || p > d) {
			System.out.println("Dealer busts! You win.");
		}
		else if (d == p) {
			System.out.println("Tied.");
		}
		else {
			System.out.println("Dealer wins.");
		}
	}

}
