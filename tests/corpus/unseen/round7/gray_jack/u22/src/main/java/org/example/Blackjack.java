package org.example;

import java.util.Random;
import java.util.Scanner;

public class Blackjack {

    public static void main(String[] args) {
        Random rnd = new Random();
        Scanner console = new Scanner(System.in);

        int up = 1 + rnd.nextInt(10);
        int hidden = 1 + rnd.nextInt(10);
        int one = 1 + rnd.nextInt(10);
        int two = 1 + rnd.nextInt(10);
        int player = one + two;
        int dealer = up + hidden;

        System.out.println("Your two cards: " + one + " and " + two);
        System.out.println("Hand total " + player);
        System.out.println("Dealer turns over " + up + " and keeps one hidden");

        String cmd = "";
        while (!cmd.equals("stay")) {
            System.out.print("hit/stay? ");
            cmd = console.next();
            if (cmd.equals("hit")) {
                int drawn = 1 + rnd.nextInt(10);
                player += drawn;
                System.out.println("You take a " + drawn);
                System.out.println("Hand total " + player);
                if (player > 21) {
                    System.out.println("Busted!");
                    return;
                }
            }
        }

        System.out.println("The hidden card was " + hidden);
        System.out.println("Hand total " + dealer);
        while (dealer <= 16) {
            int drawn = 1 + rnd.nextInt(10);
            dealer += drawn;
            System.out.println("Dealer takes a " + drawn);
            System.out.println("Hand total " + dealer);
            if (dealer > 21) {
                System.out.println("Busted!");
                return;
            }
        }

        if (player > dealer) {
            System.out.println("YOU WIN");
        }
        if (dealer > player) {
            System.out.println("DEALER WINS");
        }
    }
}
