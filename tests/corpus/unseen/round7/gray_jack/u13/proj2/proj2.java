import java.util.Scanner;

class proj2 {
    static final int LIMIT = 21;
    static final int BASE = 15;
    static Scanner keys = new Scanner(System.in);

    public static void main(String[] a) {
        // Input: none. Output: none. Plays games and counts them.
        int game = 0;
        if (yes("Do you need the instructions?"))
            instructions();
        while (yes(game == 0 ? "Ready to play?" : "Shall we go again?")) {
            game++;
            int you = moreCards(startHand(game));
            int me = myHand();
            tell(you, me);
        }
        System.out.println("Games played: " + game);
    }

    static void instructions() {
        // Input: none. Output: none. Prints how it works.
        System.out.println("I'll hand you two numbers from 1 to 10, and more if you ask.");
        System.out.println("Try to end up higher than me without going over " + LIMIT + ".");
        System.out.println("Exactly " + LIMIT + " is a Gray Jack and wins on the spot.");
    }

    static boolean yes(String question) {
        // Input: the question. Output: true for yes. Repeats on bad answers.
        while (true) {
            System.out.print(question + " [yes/no] ");
            String r = keys.nextLine().trim().toLowerCase();
            if (r.equals("yes") || r.equals("y")) return true;
            if (r.equals("no") || r.equals("n")) return false;
            System.out.println("I didn't catch that.");
        }
    }

    static int pick() {
        // Input: none. Output: one card.
        double d = Math.random();
        d = d * 10;
        return (int) d + 1;
    }

    static int startHand(int number) {
        // Input: which game this is. Output: value of the first two cards.
        int p = pick(), q = pick();
        System.out.println("--- Game " + number + " ---");
        System.out.println("I deal you " + p + " and " + q + ". That's " + (p + q) + ".");
        return p + q;
    }

    static int moreCards(int value) {
        // Input: hand value. Output: hand value once the hitting is over.
        while (value < LIMIT && yes("Another card?")) {
            int r = pick();
            value += r;
            System.out.println("I deal you " + r + ". That's " + value + ".");
        }
        return value;
    }

    static int myHand() {
        // Input: none. Output: the computer's hand value.
        return BASE + pick();
    }

    static void tell(int you, int me) {
        // Input: both values. Output: none. Says who won.
        if (you > LIMIT) {
            System.out.println("Too many, you're busted. I win.");
        } else if (you == LIMIT) {
            System.out.println("Gray Jack!! You win.");
        } else {
            System.out.println("I have " + me + ".");
            if (me > LIMIT) System.out.println("Oops, I busted. You win.");
            else if (me > you) System.out.println("I win.");
            else if (me < you) System.out.println("You beat me.");
            else System.out.println("We tied.");
        }
    }
}
