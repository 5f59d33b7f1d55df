// A. Student, project 2
import java.util.Scanner;

public class GrayJack {
    static Scanner kb = new Scanner(System.in);

    public static void main(String[] args) {
        char more = 'y';
        rules();
        while (more == 'y') {
            int me = hits(deal());
            int comp = 15 + card();
            report(me, comp);
            more = ask("Another round? (y/n) ");
        }
        System.out.println("See you later.");
    }

    // no input or output, prints how the game works
    static void rules() {
        System.out.println("*** GRAY JACK ***");
        System.out.println("You begin with two cards worth 1-10 and may add more.");
        System.out.println("Get nearer to 21 than the computer. Past 21 is a bust.\n");
    }

    // no input, returns one card value
    static int card() {
        return (int) (Math.random() * 10) + 1;
    }

    // no input, shows two cards and returns their sum
    static int deal() {
        int a = card(), b = card();
        System.out.println("You got a " + a + " and a " + b + ", that makes " + (a + b));
        return a + b;
    }

    // input: starting sum. adds cards while wanted, returns the last sum
    static int hits(int sum) {
        while (sum < 21 && ask("Want a card? (y/n) ") == 'y') {
            int c = card();
            sum += c;
            System.out.println("It's a " + c + ", that makes " + sum);
        }
        return sum;
    }

    // input: a question. returns first letter of the answer
    static char ask(String q) {
        System.out.print(q);
        return kb.next().toLowerCase().charAt(0);
    }

    // input: both sums. prints the winner, returns nothing
    static void report(int me, int comp) {
        System.out.println("You: " + me + "   Computer: " + comp);
        if (me > 21) System.out.println("Busted! This one goes to the computer.");
        else if (comp > 21) System.out.println("The computer busted, so you win!");
        else if (me > comp) System.out.println("You beat the computer!");
        else if (me < comp) System.out.println("The computer beat you.");
        else System.out.println("Nobody wins, it's a tie.");
    }
}
