import java.util.*;

public class HiLo {
	public static void main(String[] args) {
	Scanner s = new Scanner(System.in);
		int n = (int) (Math.random() * 100 + 1);
			System.out.println("DEBUG " + n);
	System.out.println("Find the number in five guesses or less");
		int k = 0;
		boolean won = false;
				while (k < 5 && !won) {
		System.out.print(">");
		int g = s.nextInt();
			k++;
	if (g == n) {
	won = true;
			} else if (g > n) {
		System.out.println("Too High");
	} else {
					System.out.println("Too Low");
		}
	}
		if (won) {
		System.out.println("That's the one! Guesses used: " + k);
			} else {
	System.out.println("You lose");
		}
}
}
