import java.util.Random;
import java.util.Scanner;

public class Proj2 {
    static Random gen = new Random();
    static Scanner sc = new Scanner(System.in);

    // Purpose: play Gray Jack over and over
    public static void main(String[] args) {
        explain();
        String name = getName();
        boolean keepGoing = true;
        while (keepGoing) {
            int pts = begin(name);
            pts = hitLoop(name, pts);
            int cpu = cpuPoints();
            boolean won = didWin(pts, cpu);
            finish(name, pts, cpu, won);
            keepGoing = rematch();
        }
    }

    // Purpose: show the rules.  Gets: -  Returns: -
    static void explain() {
        System.out.println("Gray Jack! Collect cards worth 1-10 points. You need more points than the\n"
                + "computer, but more than 21 is a bust. The computer takes all ties.");
    }

    // Purpose: find out who is playing.  Gets: -  Returns: name
    static String getName() {
        System.out.print("What's your name? ");
        return sc.nextLine();
    }

    // Purpose: one card.  Gets: -  Returns: 1..10
    static int nextCard() { return gen.nextInt(10) + 1; }

    // Purpose: first deal.  Gets: name  Returns: points
    static int begin(String who) {
        int left = nextCard();
        int right = nextCard();
        System.out.println(who + " is dealt " + left + " & " + right);
        return left + right;
    }

    // Purpose: hits.  Gets: name, points  Returns: updated points
    static int hitLoop(String who, int pts) {
        while (pts < 21) {
            System.out.print(pts + " points. Hit or stay? ");
            String word = sc.nextLine().trim();
            if (word.equalsIgnoreCase("stay")) {
                break;
            } else if (word.equalsIgnoreCase("hit")) {
                int card = nextCard();
                System.out.println(who + " draws " + card);
                pts += card;
            } else {
                System.out.println("Please spell out hit or stay.");
            }
        }
        return pts;
    }

    // Purpose: computer's turn.  Gets: -  Returns: its points
    static int cpuPoints() { return nextCard() + 15; }

    // Purpose: decide.  Gets: both points  Returns: true if the human won
    static boolean didWin(int pts, int cpu) {
        return pts <= 21 && (cpu > 21 || pts > cpu);
    }

    // Purpose: print the ending.  Gets: name, both points, who won  Returns: -
    static void finish(String who, int pts, int cpu, boolean won) {
        System.out.println(who + " has " + pts + ", computer has " + cpu);
        if (pts == 21) System.out.println("That's a Gray Jack.");
        if (pts > 21) System.out.println(who + " went bust.");
        else if (cpu > 21) System.out.println("Computer went bust.");
        System.out.println(won ? who + " wins!" : "Computer wins!");
    }

    // Purpose: ask about another game.  Gets: -  Returns: true for yes
    static boolean rematch() {
        System.out.print("Rematch? (yes/no) ");
        return sc.nextLine().trim().toLowerCase().startsWith("y");
    }
}
