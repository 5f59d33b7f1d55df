import java.util.Scanner;

public class GJ {
    static Scanner s = new Scanner(System.in);

    // loop
    public static void main(String[] a) {
        help();
        do {
            int p = play(r(), r());
            int d = 15 + r();
            end(p, d);
            System.out.println("again? y/n");
        } while (key("y", "n"));
    }

    // rules + controls, shown once
    static void help() {
        System.out.println("gray jack: draw cards (1-10), closest to 21 wins, over 21 loses");
        System.out.println("at the > type h to hit or s to stand");
    }

    // -> 1..10
    static int r() { return (int) (Math.random() * 10) + 1; }

    // waits for one of two keys -> true if the first
    static boolean key(String t, String f) {
        String k = "";
        while (!k.equals(t) && !k.equals(f)) k = s.next();
        return k.equals(t);
    }

    // two cards -> total after hits
    static int play(int x, int y) {
        int t = x + y;
        System.out.println(x + " " + y + " (" + t + ")");
        while (t < 21) {
            System.out.print("> ");
            if (!key("h", "s")) break;
            x = r();
            t += x;
            System.out.println(x + " (" + t + ")");
        }
        return t;
    }

    // totals -> prints result
    static void end(int p, int d) {
        System.out.println("you " + p + " / dealer " + d);
        if (p > 21 || d > 21) System.out.println("bust!");
        if (p > 21) p = -1;
        if (d > 21) d = 0;
        System.out.println("winner: " + (p > d ? "you" : p < d ? "dealer" : "none (tie)"));
    }
}
