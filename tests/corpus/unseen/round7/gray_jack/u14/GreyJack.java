/* Project 2 - Grey Jack
   CS 7 */
import java.io.*;

public class GreyJack {

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int computer = computerScore();
        String go = "yes";

        rules();
        while (go.equals("yes")) {
            int score = twoCards();
            score = hitMe(score, br);
            System.out.println("Computer score = " + computer);
            System.out.println(whoWon(score, computer));
            System.out.println("Type yes for a new game or no to exit");
            go = br.readLine();
        }
    }

    public static void rules() {
        System.out.println("Grey Jack is like blackjack with no aces or face cards.");
        System.out.println("The closest score to 21 is the winner. 22 and up is a bust.");
        System.out.println("");
    }

    public static int number() {
        return 1 + (int) (10 * Math.random());
    }

    public static int twoCards() {
        int one = number();
        int two = number();
        System.out.println("Card 1 = " + one);
        System.out.println("Card 2 = " + two);
        return one + two;
    }

    public static int hitMe(int score, BufferedReader br) throws IOException {
        System.out.println("Your score = " + score);
        if (score >= 21)
            return score;
        System.out.println("Type hit or stop");
        if (br.readLine().equals("hit")) {
            int extra = number();
            System.out.println("Extra card = " + extra);
            return hitMe(score + extra, br);
        }
        return score;
    }

    public static int computerScore() {
        return 15 + number();
    }

    public static String whoWon(int s, int c) {
        String w;
        if (s > 21) w = "BUST. Winner = computer";
        else if (c > 21) w = "Computer bust. Winner = you";
        else if (s > c) w = "Winner = you";
        else if (c > s) w = "Winner = computer";
        else w = "No winner, tie game";
        return w;
    }
}
