import java.util.*;

// Guessing game assignment. Prints the range every turn.
public class Game {
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		int ans = (int) (Math.random() * 100 + 1);
		int min = 1, max = 100, t = 0;
		boolean done = false;
		while (!done) {
			System.out.println("Range: " + min + " ~ " + max);
			int g = s.nextInt();
			t++;
			if (g == ans) {
				done = true;
			} else if (g < min || g > max) {
				System.out.println("Oops!");
			} else if (g < ans) {
				min = g + 1;
			} else {
				max = g - 1;
			}
		}
		System.out.println(t + " rounds used");
		s.close();
	}
}
