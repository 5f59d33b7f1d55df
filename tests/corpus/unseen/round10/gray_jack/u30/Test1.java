import java.util.Scanner;

public class Test1 {

	public static void main(String[] args) {
		Scanner obj = new Scanner(System.in);
		String again = "yes";
		instructions();
		while (again == "yes") {
			int score = cards(2);
			System.out.println("Score: " + score);
			score = hit(score, obj);
			int cpu = (int) Math.random() * 10 + 1 + 15;
			outcome(score, cpu);
			System.out.println("Play again? (yes/no)");
			again = obj.nextLine();
		}
		System.out.println("End of program");
	}

	// method for instructions
	static void instructions() {
		System.out.println("Instructions - get a higher score than the CPU by hitting for cards. If you get above 21 it is a bust.");
	}

	// method for n cards
	static int cards(int n) {
		int s = 0;
		for (int i = 0; i < n; i++) {
			int c = (int) (Math.random() * 10 + 1);
			System.out.println("Card: " + c);
			s = s + c;
		}
		return s;
	}

	// method for hit (I cant figure out why it skips)
	static int hit(int score, Scanner obj) {
		System.out.println("Hit or stand? (hit/stand)");
		String a = obj.nextLine();
		while (a == "hit" && score < 21) {
			score = score + cards(1);
			System.out.println("Score: " + score);
			a = obj.nextLine();
		}
		return score;
	}

	// method for outcome
	static void outcome(int score, int cpu) {
		System.out.println("CPU score: " + cpu);
		if (score > 21) {
			System.out.println("Bust");
		} else if (cpu > 21 || score > cpu) {
			System.out.println("Player wins!");
		} else if (score == cpu) {
			System.out.println("Tie!");
		} else {
			System.out.println("CPU wins!");
		}
	}
}
