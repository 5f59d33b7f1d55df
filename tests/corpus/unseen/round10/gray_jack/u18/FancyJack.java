import java.util.Scanner;

public class FancyJack {
    static final String RED = "\u001B[31m", GREEN = "\u001B[32m", OFF = "\u001B[0m";
    static Scanner userIn = new Scanner(System.in);

    public static void main(String[] args) throws InterruptedException {
        System.out.println(GREEN + "~*~ G R A Y   J A C K ~*~" + OFF);
        if (yes("Would you like to read the rules first?")) rules();
        boolean on = yes("Ready to start?");
        while (on) {
            int you = yourGo();
            int dealer = 0;
            if (you <= 21) dealer = dealerGo();
            announce(you, dealer);
            on = yes("One more game?");
        }
        System.out.println("Byeee :)");
    }

    // prints a question and returns true when they say y
    static boolean yes(String q) {
        System.out.println(q + " (y/n)");
        return userIn.nextLine().trim().toLowerCase().startsWith("y");
    }

    // just the rules
    static void rules() {
        System.out.println("* You get two cards, each one is 1 to 10");
        System.out.println("* Hit to get closer to 21, but over 21 is a bust!");
        System.out.println("* The dealer starts at 15 and gets one card. Higher hand wins!");
    }

    // returns the top card
    static int flip() { return (int) (10 * Math.random()) + 1; }

    // deals and does the hits, returns your total
    static int yourGo() throws InterruptedException {
        System.out.println("Shuffling...");
        Thread.sleep(600);
        int c = flip(), c2 = flip();
        int sum = c + c2;
        System.out.println("You get [" + c + "] [" + c2 + "] --> " + GREEN + sum + OFF);
        while (sum < 21) {
            if (!yes("Take a hit?")) break;
            c = flip();
            sum += c;
            System.out.println("You get [" + c + "] --> " + (sum > 21 ? RED : GREEN) + sum + OFF);
        }
        return sum;
    }

    // dealers card with suspense, returns his total
    static int dealerGo() throws InterruptedException {
        System.out.println("The dealer is on 15. Press ENTER to see his card");
        userIn.nextLine();
        Thread.sleep(1000);
        int c = flip();
        System.out.println("Dealer gets [" + c + "] --> " + (15 + c));
        return 15 + c;
    }

    // takes the totals and prints the ending
    static void announce(int you, int dealer) {
        if (you > 21) System.out.println(RED + "Oh no, BUST! You lose :(" + OFF);
        else if (dealer > 21) System.out.println(GREEN + "He busted! You win :D" + OFF);
        else if (you > dealer) System.out.println(GREEN + "You win :D" + OFF);
        else if (you < dealer) System.out.println(RED + "You lose :(" + OFF);
        else System.out.println("A push :|");
    }
}
