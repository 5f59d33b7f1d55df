import javax.swing.JOptionPane;

public class GuessingGame {
    public static void main(String[] args) {
        int computer = (int) (Math.random() * 100 + 1);
        System.out.println("debug " + computer);
        int user = 0;
        int count = 1;
        while (user != computer) {
            String s = JOptionPane.showInputDialog(null, "Type a guess from 1 to 100");
            user = Integer.parseInt(s);
            JOptionPane.showMessageDialog(null, judge(user, computer, count));
            count++;
        }
    }

    static String judge(int user, int computer, int count) {
        if (user <= 0 || user > 100) {
            return "That is not a valid guess";
        } else if (user == computer) {
            return "Correct!\nTotal guesses: " + count;
        } else if (user > computer) {
            return "Too high, keep going.\nTry number: " + count;
        } else {
            return "Too low, keep going.\nTry number: " + count;
        }
    }
}
