package game;
// HiLo by A. Student. Prints a chart of what is left.
import java.util.*;

public class hilo {
	public static void main(String[] args) {
		int x = new Random().nextInt(100) + 1;
		int bottom = 1, top = 100, used = 0;
		while (true) {
			for (int i = 1; i <= 100; i++) {
				System.out.print(i < bottom || i > top ? "x" : "O");
				if (i % 25 == 0) System.out.println();
			}
			System.out.println("Pick a number");
			int g = new Scanner(System.in).nextInt();
			used++;
			if (g == x) break;
			if (g > 100) {
				System.out.println("Error, 100 is the maximum");
			} else if (g < 1) {
				System.out.println("Error, 1 is the minimum");
			} else if (g < bottom || g > top) {
				System.out.println("Poor choice, it is crossed out already");
			} else if (g < x) {
				System.out.println("You are under it");
				bottom = g + 1;
			} else {
				System.out.println("You are over it");
				top = g - 1;
			}
		}
		if (used == 1) System.out.println("Wow, you win on the first guess!");
		else System.out.println("You win after " + used + " guesses");
	}
}
