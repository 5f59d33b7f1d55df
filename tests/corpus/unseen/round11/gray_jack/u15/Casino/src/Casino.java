import java.util.Scanner;

public class Casino {

    static Scanner sc = new Scanner(System.in);

    // the outline from class
    public static void main(String[] args) throws InterruptedException {
        boolean seated = greet();
        while (seated) {
            int guest = cardsFor(draw(), draw());
            int dealer = reveal();
            boolean won = finish(guest, dealer);
            seated = anotherRound(won);
        }
        System.out.println("Come back soon.");
    }

    // offers the rules, returns whether they want to begin
    static boolean greet() {
        System.out.println("Good evening, and welcome to the Gray Jack table.");
        System.out.println("Would you like to see the rules? (y/n)");
        if (sc.nextLine().equalsIgnoreCase("y")) {
            System.out.println("You’ll be handed two cards, each from 1 to 10, and may ask for more.");
            System.out.println("Finish nearer to 21 than the dealer to win. Anything above 21 loses.");
        }
        System.out.println("Ready to start? (y/n)");
        return sc.nextLine().equalsIgnoreCase("y");
    }

    // returns one card
    static int draw() {
        return (int) (Math.random() * 10) + 1;
    }

    // gets two cards, runs the guest's turn, returns the count
    static int cardsFor(int a, int b) {
        int count = a + b;
        System.out.println("The dealer slides you a " + a + " and a " + b + ". Your count is " + count + ".");
        while (count < 21) {
            System.out.println("Another card? (y/n)");
            if (!sc.nextLine().equalsIgnoreCase("y")) break;
            a = draw();
            count += a;
            System.out.println("The dealer slides you a " + a + ". Your count is " + count + ".");
        }
        return count;
    }

    // turns over the dealer's card (with suspense), returns his count
    static int reveal() throws InterruptedException {
        System.out.println("The dealer starts on 15. Press Enter to turn over his card.");
        sc.nextLine();
        Thread.sleep(600);
        int c = draw();
        System.out.println("It is a " + c + ", which puts the dealer on " + (15 + c) + ".");
        return 15 + c;
    }

    // gets both counts, prints the result, returns true if the guest won
    static boolean finish(int guest, int dealer) {
        if (guest > 21) {
            System.out.println("You overshot 21, so you lose.");
        } else if (dealer > 21 || guest > dealer) {
            System.out.println("Well played, you win.");
            return true;
        } else if (guest == dealer) {
            System.out.println("A push. Neither side wins.");
        } else {
            System.out.println("The dealer has the better hand, so you lose.");
        }
        return false;
    }

    // asks differently depending on how it went, returns true to go on
    static boolean anotherRound(boolean won) {
        if (won) System.out.println("Luck is with you! Will you stay for another? (y/n)");
        else System.out.println("Care to try again? (y/n)");
        return sc.nextLine().equalsIgnoreCase("y");
    }
}
