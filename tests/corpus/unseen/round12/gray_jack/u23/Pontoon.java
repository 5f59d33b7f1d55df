import java.io.BufferedReader;
import java.io.InputStreamReader;

public class Pontoon {
    static BufferedReader r = new BufferedReader(new InputStreamReader(System.in));

    // rules once then off we go
    public static void main(String[] a) throws Exception {
        System.out.println("Gray Jack (a bit like pontoon). Twist for another card, stick when you've had enough.");
        System.out.println("Nearest to twenty-one wins; any higher and you're bust.");
        game();
        System.out.println("Cheerio");
    }

    // one game, calls itself if they fancy another
    static void game() throws Exception {
        int x = pip(), y = pip();
        System.out.println("\nYour go. You turn over " + x + " and " + y);
        int you = twist(x + y);
        int banker = 0;
        if (!bust(you)) {
            banker = 15 + pip();
            System.out.println("Banker's go. Banker is on " + banker);
            bust(banker);
        }
        System.out.println(verdict(you, banker));
        System.out.println("Fancy another game? (y/n)");
        if (r.readLine().trim().equalsIgnoreCase("y")) game();
    }

    // a card, 1 to 10
    static int pip() { return 10 - (int) (Math.random() * 10); }

    // given the total, offers cards (recursion!) and returns where it ends up
    static int twist(int t) throws Exception {
        System.out.println("You are on " + t);
        if (t >= 21) return t;
        System.out.println("Twist or stick?");
        String s = r.readLine().trim().toLowerCase();
        if (s.equals("stick")) return t;
        if (!s.equals("twist")) { System.out.println("Pardon?"); return twist(t); }
        int p = pip();
        System.out.println("You turn over " + p);
        return twist(t + p);
    }

    // given anyones total, shouts and returns true if it's too big
    static boolean bust(int t) {
        if (t > 21) System.out.println("Bust!");
        return t > 21;
    }

    // given both totals returns who got the game
    static String verdict(int you, int banker) {
        if (you == banker) return "Honours even, it's a draw.";
        if (you > 21 || (banker <= 21 && banker > you)) return "Hard luck, the banker wins.";
        return "Well played, you win.";
    }
}
