import java.util.Scanner;

public class Main {

    // runs gray jack
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        // TODO rules
        System.out.println("*** GRAY JACK ***");
        boolean again = true;
        while (again) {
            int me = startingCards();
            me = hitting(me, reader);
            int bot = 15 + randomCard();
            printWinner(me, bot);
            again = oneMore(reader);
        }
        System.out.println("bye!");
    }

    // output: number 1-10
    static int randomCard() {
        return (int) (Math.random() * 10.0) + 1;
    }

    // output: my first 2 cards added up
    static int startingCards() {
        int k1 = randomCard();
        int k2 = randomCard();
        System.out.println("Your hand -> " + k1 + " + " + k2 + " = " + (k1 + k2));
        return k1 + k2;
    }

    // input: my hand, output: my hand after hitting
    static int hitting(int me, Scanner reader) {
        int k = randomCard();
        while (me < 21) {
            System.out.print("Take a hit? (Y/N) ");
            if (reader.next().equalsIgnoreCase("N")) break;
            System.out.println("Your hand -> " + me + " + " + k + " = " + (me + k));
            me += k;
        }
        return me;
    }

    // input: both hands, prints who got it
    static void printWinner(int me, int bot) {
        System.out.println("Computer hand -> " + bot);
        if (me > 21) {
            System.out.println("Busted :( you lose");
        } else if (me == bot) {
            System.out.println("Tie :|");
        } else if (bot > 21 || me > bot) {
            System.out.println("You win :)");
        } else {
            System.out.println("You lose :(");
        }
    }

    // output: true to go again
    static boolean oneMore(Scanner reader) {
        System.out.print("One more game? (Y/N) ");
        return reader.next().equalsIgnoreCase("Y");
    }
}
