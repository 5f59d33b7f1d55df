import java.util.Random;
import java.util.Scanner;

/* sample run
Cards: 4 9
Sum: 13
Hit me? (y/n) n
Dealer cards: 7 3
Dealer sum: 10
Result: WIN
*/
public class Jack {
    public static void main(String[] args) {
        Random g = new Random();
        Scanner k = new Scanner(System.in);
        int x = card(g), y = card(g);
        System.out.println("Cards: " + x + " " + y);
        int mine = hitting(x + y, g, k);
        int theirs = dealer(g);
        System.out.println("Result: " + result(mine, theirs));
    }

    // random card, 11 is the ace
    static int card(Random g) {
        return g.nextInt(11) + 1;
    }

    // keeps adding cards to sum while the user says y
    static int hitting(int sum, Random g, Scanner k) {
        System.out.println("Sum: " + sum);
        while (sum <= 21) {
            System.out.print("Hit me? (y/n) ");
            if (!k.next().equals("y")) break;
            int c = card(g);
            sum += c;
            System.out.println("Card: " + c);
            System.out.println("Sum: " + sum);
        }
        return sum;
    }

    // dealer just gets two cards, returns their sum
    static int dealer(Random g) {
        int x = card(g), y = card(g);
        System.out.println("Dealer cards: " + x + " " + y);
        System.out.println("Dealer sum: " + (x + y));
        return x + y;
    }

    // turns the two sums into a word
    static String result(int mine, int theirs) {
        if (mine > 21) return "BUST, YOU LOSE";
        if (theirs > 21 || mine > theirs) return "WIN";
        if (mine == theirs) return "TIE";
        return "LOSE";
    }
}
