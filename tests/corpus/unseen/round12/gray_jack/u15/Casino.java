import java.util.Scanner;
import java.util.concurrent.ThreadLocalRandom;

public class Casino {
    static final String RED = "\u001B[31m", GRN = "\u001B[32m", YEL = "\u001B[33m", OFF = "\u001B[0m";
    static final Scanner IN = new Scanner(System.in);

    // lets gooo
    public static void main(String[] args) throws InterruptedException {
        lowdown();
        int w = 0, games = 0;
        do {
            int me = gamble(yoink(), yoink());
            if (showdown(me)) w++;
            games++;
            System.out.println("(" + w + " wins out of " + games + " games)");
        } while (yes("run it back?"));
        System.out.println("peace ✌");
    }

    // the rules, nothing in nothing out
    static void lowdown() {
        System.out.println(YEL + "♠ ♥ GRAY JACK ♦ ♣" + OFF);
        System.out.println("ok so the rules: stack cards, get close to 21, go over and ur toast.");
        System.out.println("u gotta beat the bot. hitting 21 exactly is an instant win");
    }

    // grabs a card (1-10)
    static int yoink() { return ThreadLocalRandom.current().nextInt(1, 11); }

    // asks q, true if they said y
    static boolean yes(String q) {
        System.out.print(q + " [Y/n] ");
        String s = IN.nextLine().trim().toLowerCase();
        return s.isEmpty() || s.charAt(0) == 'y';
    }

    // starting cards in, final total out
    static int gamble(int a, int b) {
        int t = a + b;
        System.out.println("\nu pulled " + YEL + a + OFF + " & " + YEL + b + OFF + " → " + t);
        while (t < 21 && yes("one more card?")) {
            int c = yoink();
            t += c;
            System.out.println("u pulled " + YEL + c + OFF + " → " + t);
        }
        return t;
    }

    // my total in, does the bot, true if i won
    static boolean showdown(int me) throws InterruptedException {
        if (me == 21) { System.out.println(GRN + "GRAY JACK!!! u win" + OFF); return true; }
        if (me > 21) { System.out.println(RED + "oof, busted. take the L" + OFF); return false; }
        System.out.print("bot is thinking");
        for (int i = 0; i < 3; i++) { Thread.sleep(300); System.out.print("."); }
        int bot = 15 + yoink();
        System.out.println(" bot has " + bot);
        if (bot > 21 || me > bot) { System.out.println(GRN + "ez dub, u got him" + OFF); return true; }
        System.out.println(me == bot ? "dead even lol" : RED + "rip, bot wins" + OFF);
        return false;
    }
}
