import javax.swing.JOptionPane;

public class numberguess {

	public static void main(String[] args) {
		// TODO Auto-generated method stub
		int again;
		do {
			int r = (int)(Math.random()*100+1);
			int g = 0;
			int c = 0;
			while(g != r) {
				g = Integer.parseInt(JOptionPane.showInputDialog("What number am I thinking of? 1-100"));
				c++;
				if(g > r) {
					JOptionPane.showMessageDialog(null, "Whoa, too high");
				}
				else if(g < r) {
					JOptionPane.showMessageDialog(null, "Hmm, too low");
				}
			}
			JOptionPane.showMessageDialog(null, "You win!\nTotal guesses = " + c);
			again = JOptionPane.showConfirmDialog(null, "Do you want to play again?");
		} while(again == JOptionPane.YES_OPTION);
	}

}
