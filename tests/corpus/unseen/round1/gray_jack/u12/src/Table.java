import java.util.Scanner;

public class Table {
    static Scanner keys = new Scanner(System.in);
    static Deck deck = new Deck();

    public static void main(String[] args) {
        if (said("Need to see the rules first? (y/n)", "y")) rules();
        int wins = 0;
        do {
            int you = play(deck.next(), deck.next());
            if (settle(you, 15 + deck.next())) wins++;
        } while (said("Enter p to play another hand or q to quit", "p"));
        System.out.println("Hands won today: " + wins);
    }

    // prints the question, returns whether the reply was the given key
    static boolean said(String question, String key) {
        System.out.println(question);
        return keys.nextLine().trim().equalsIgnoreCase(key);
    }

    // prints the rules
    static void rules() {
        System.out.println("1. You get two cards and may hit for more.");
        System.out.println("2. Over 21 is a bust.");
        System.out.println("3. Otherwise the bigger hand wins.");
    }

    // takes the starting cards, returns the total when the turn is over
    static int play(int a, int b) {
        int total = a + b;
        System.out.println("The dealer gives you " + a + " and " + b);
        System.out.println("Your total is now:\n" + total);
        while (total < 21 && said("Enter h to hit or s to stay", "h")) {
            int c = deck.next();
            total += c;
            System.out.println("The dealer gives you " + c);
            System.out.println("Your total is now:\n" + total);
        }
        return total;
    }

    // takes both totals, prints the result, returns true if the user won
    static boolean settle(int you, int dealer) {
        System.out.println("Dealer's total is:\n" + dealer);
        boolean won = you <= 21 && (dealer > 21 || you > dealer);
        if (won) System.out.println("You won this hand!");
        else if (you > 21) System.out.println("You busted and lost this hand.");
        else if (you == dealer) System.out.println("This hand is a push.");
        else System.out.println("You lost this hand.");
        return won;
    }
}
