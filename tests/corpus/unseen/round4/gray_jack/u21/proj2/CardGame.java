import java.util.Scanner;

public class CardGame {
    static Scanner kbd = new Scanner(System.in);

    // p is shorter than typing println all the time
    static void p(String s) { System.out.println(s); }

    // input none, output none, prints the rules
    static void rules() { p("Object of the game: beat the dealer by getting closer to 21. Hit = extra card. Past 21 = bust."); }

    // input none, output a card
    static int card() { return (int) (Math.random() * 10) + 1; }

    // input a card, output the starting hand
    static int start(int card) {
        int hand = card + card;
        p("Dealing... your starting hand is " + hand);
        return hand;
    }

    // input the hand, output the hand after hitting
    static int hit(int hand) {
        while (hand < 21) {
            p("What now? a) hit  b) stand");
            if (!kbd.next().equals("a")) break;
            int c = card();
            hand += c;
            p("You picked up a " + c + ", your hand is " + hand);
        }
        return hand;
    }

    // input both hands, output the message
    static String check(int h, int d) {
        p("The dealer shows " + d);
        if (h > 21) return "Ouch, bust. You lost.";
        if (d > 21) return "The dealer busted so you won.";
        return h >= d ? "You won." : "You lost.";
    }

    public static void main(String[] args) {
        rules();
        do {
            p(check(hit(start(card())), card() + 15));
            p("What now? a) new game  b) exit");
        } while (kbd.next().equals("a"));
    }
}
