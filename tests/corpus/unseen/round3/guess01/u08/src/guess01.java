import java.util.Scanner;
public class guess01 {
	static int[][] seen = new int[8][2];
	public static void main(String[] args) {
		Scanner s = new Scanner(System.in);
		System.out.println("Guess01 by A. Student, lab section 4");
		System.out.println("Want instructions? (y/n)");
		if (s.next().startsWith("y"))
			System.out.println("Enter 0 or 1. You lose a point if I saw it coming and gain one if not. 10 wins, -10 loses, -1 quits.");
		int score = 0, r = 0;
		while (Math.abs(score) != 10) {
			int f = 1 - r % 2;
			if (seen[r][0] > seen[r][1]) f = 0;
			if (seen[r][1] > seen[r][0]) f = 1;
			System.out.println("I have made my prediction. 0 or 1?");
			int u = s.nextInt();
			if (u == -1) {
				System.out.println("See you next time");
				System.exit(0);
			}
			seen[r][u]++;
			r = (r * 2 + u) % 8;
			if (u == f) score--;
			else score++;
			System.out.println("I predicted " + (f == 0 ? "zero" : "one") + ". The score is now " + score + ".");
		}
		System.out.println(score > 0 ? "Okay you win" : "Sorry, you didn't win");
	}
}
