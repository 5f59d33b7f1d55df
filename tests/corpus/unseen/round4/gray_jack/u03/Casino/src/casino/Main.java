package casino;

import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static Scanner sc = new Scanner(System.in);
    static int wins, losses, ties;

    public static void main(String[] args) {
        String name = welcome();
        String again = "yes";
        while (again.startsWith("y")) {
            int total = play(name);
            announce(total, Cards.draw() + 15);
            System.out.print("Keep playing, " + name + "? [yes/no] ");
            again = sc.nextLine().trim().toLowerCase();
        }
        System.out.println("Thanks for visiting!!");
    }

    /** Prints how to play. @return the player's name */
    static String welcome() {
        System.out.println("$$$ LUCKY'S CASINO $$$\nHOW TO PLAY: hit to add a card (1-10), stand to hold. Over 21 is a bust.\nHighest hand that is not bust wins!");
        System.out.print("Your name please: ");
        return sc.nextLine();
    }

    /** Runs the player's turn. @param name for the label @return final total */
    static int play(String name) {
        ArrayList<Integer> hand = new ArrayList<>();
        hand.add(Cards.draw());
        hand.add(Cards.draw());
        while (true) {
            System.out.println(name + "'s hand: " + hand + " (" + Cards.sum(hand) + ")");
            if (Cards.sum(hand) >= 21) break;
            System.out.print("hit or stand? ");
            String s = sc.nextLine().trim();
            if (s.equalsIgnoreCase("stand")) break;
            if (s.equalsIgnoreCase("hit")) hand.add(Cards.draw());
            else System.out.println("Spell it out please!");
        }
        return Cards.sum(hand);
    }

    /** Says who won and keeps the record. @param p player @param d dealer */
    static void announce(int p, int d) {
        System.out.println("Dealer's hand: " + d);
        if (p > 21 && d > 21) { ties++; System.out.println("Both busted, so it's a push."); }
        else if (p > 21) { losses++; System.out.println("Busted! Dealer takes it."); }
        else if (d > 21 || p > d) { wins++; System.out.println("Winner winner chicken dinner!"); }
        else if (p == d) { ties++; System.out.println("Push."); }
        else { losses++; System.out.println("Dealer takes it."); }
        System.out.println("Wins: " + wins + "  Losses: " + losses + "  Ties: " + ties);
    }
}
