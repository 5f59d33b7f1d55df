package game;

import java.util.Scanner;

public class Game {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Deck deck = new Deck();
        Hand you = new Hand("Your");
        Hand dealer = new Hand("Dealer's");
        for (int i = 0; i < 2; i++) {
            dealer.add(deck.next());
            you.add(deck.next());
        }
        takeTurn(you, deck, s);
        while (you.value() <= 21 && dealer.value() < 17) {
            dealer.add(deck.next());
        }
        System.out.println(dealer);
        System.out.println(outcome(you.value(), dealer.value()));
    }

    private static void takeTurn(Hand you, Deck deck, Scanner s) {
        System.out.println(you);
        while (you.value() < 21) {
            System.out.print("Type hit or stand > ");
            String line = s.nextLine().trim().toLowerCase();
            if (line.equals("stand")) return;
            if (line.equals("hit")) {
                you.add(deck.next());
                System.out.println(you);
            }
        }
    }

    private static String outcome(int y, int d) {
        if (y > 21) return "You bust! Better luck next time.";
        if (d > 21) return "Dealer busts! You win.";
        if (y == d) return "Nobody wins, it's a tie.";
        if (y > d) return "You win.";
        return "You lose.";
    }
}
