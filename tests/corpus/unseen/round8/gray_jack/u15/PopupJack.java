import javax.swing.JOptionPane;

public class PopupJack {
	public static void main(String[] args) {
		say("RULES\nYou are given two numbers from 1 to 10 and can add more.\nGet closer to 21 than the computer. Over 21 is a bust.");
		String r;
		do {
			int user = play(roll(), roll());
			int comp = roll() + 15;
			say("You: " + user + "\nComputer: " + comp + "\n" + verdict(user, comp));
			r = JOptionPane.showInputDialog("One more game? (y or n)");
		} while (r != null && r.equalsIgnoreCase("y"));
		System.exit(0);
	}

	static void say(String m) { // pops up m so i dont have to type this every time
		JOptionPane.showMessageDialog(null, m);
	}

	static int roll() { // returns 1-10
		return (int) (Math.random() * 10.0) + 1;
	}

	static int play(int n1, int n2) { // gets the first 2 numbers, does hits, returns the sum
		int sum = n1 + n2;
		String list = n1 + ", " + n2;
		while (sum < 21) {
			int button = JOptionPane.showConfirmDialog(null, "Your cards: " + list + "\nTotal: " + sum + "\nHit?", "Gray Jack", JOptionPane.YES_NO_OPTION);
			if (button != JOptionPane.YES_OPTION) break;
			int n = roll();
			list += ", " + n;
			sum += n;
			say("You drew " + n);
		}
		return sum;
	}

	static String verdict(int u, int c) { // gets the sums, returns who won in words
		if (u > 21) return "Busted! Better luck next time, you lost.";
		if (u == c) return "It's a tie.";
		if (c > 21 || u > c) return "You are the winner!!";
		return "The computer is the winner.";
	}
}
