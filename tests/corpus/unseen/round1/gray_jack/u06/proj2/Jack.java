import java.io.*;

public class Jack {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

    // Rules. In: nothing. Out: nothing.
    static void help() {
        System.out.println("The object of the game is to reach 21 without passing it.");
        System.out.println("Whoever is closest, you or the dealer, is the winner.");
    }

    // Picks a card. In: nothing. Out: its value.
    static int pick() {
        double r = Math.random() * 10;
        return 1 + (int) r;
    }

    // Asks something. In: the text. Out: true for yes.
    static boolean yes(String text) throws IOException {
        System.out.print(text + " [Y/N] > ");
        return br.readLine().toUpperCase().startsWith("Y");
    }

    // Player's go. In: two cards. Out: the score.
    static int player(int a, int b) throws IOException {
        int score = a + b;
        System.out.println("Dealt " + a + ", " + b + " (score " + score + ")");
        while (score <= 21 && yes("Hit")) {
            int c = pick();
            score += c;
            System.out.println("Drew " + c + " (score " + score + ")");
            if (score == 21) System.out.println("Gray Jack!");
        }
        return score;
    }

    // Announces the end. In: scores. Out: nothing.
    static void end(int p, int d) {
        System.out.println("Player " + p + " - Dealer " + d);
        if (p > 21) System.out.println("Player busts. Winner: Dealer");
        else if (d > 21) System.out.println("Dealer busts. Winner: Player");
        else if (p > d) System.out.println("Winner: Player");
        else if (d > p) System.out.println("Winner: Dealer");
        else System.out.println("Tie game");
    }

    public static void main(String[] args) throws IOException {
        help();
        do {
            int p = player(pick(), pick());
            end(p, pick() + 15);
        } while (yes("Play once more"));
    }
}
