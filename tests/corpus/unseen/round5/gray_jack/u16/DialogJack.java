import javax.swing.JOptionPane;
public class DialogJack {
	static int card() {
		return (int) (Math.random() * 10) + 1;
	}

	public static void main(String[] args) {
		int a = card();
		int b = card();
		int total = a + b;
		int dealer = card() + card();
		String text = "You were dealt " + a + " and " + b;
		while (total < 21) {
			String s = JOptionPane.showInputDialog(text + "\nTotal " + total + "\nTake a card? y/n");
			if (!"y".equals(s)) {
				break;
			}
			int c = card();
			total += c;
			text = "You drew " + c;
		}
		String end;
		if (total > 21) {
			end = "Bust! You lose";
		}
		else if (total > dealer) {
			end = "You win";
		}
		else if (total == dealer) {
			end = "Tie";
		}
		else {
			end = "You lose";
		}
		JOptionPane.showMessageDialog(null, "You " + total + ", dealer " + dealer + "\n" + end);
	}

}
