package edu.cs101;

import java.util.Random;
import java.util.Scanner;

public class Table {
    private static Random rand = new Random();

    public static void main(String[] args) {
        boolean playing = true;
        while (playing) {
            int dealer = deal() + deal();
            int player = playerPlays(deal(), deal());
            if (player > 21) {
                System.out.println("You have busted. Dealer wins this hand.");
                playing = prompt("Try your luck again? (yes/no)").equals("yes");
            } else {
                report(player, dealerPlays(dealer));
                playing = prompt("Do you want to stay for another hand? (yes/no)").equals("yes");
            }
        }
        System.out.println("Leaving the table.");
    }

    private static String prompt(String text) {
        System.out.println(text);
        Scanner line = new Scanner(System.in);
        return line.nextLine().toLowerCase();
    }

    private static int deal() {
        return rand.nextInt(10) + 1;
    }

    private static int playerPlays(int c1, int c2) {
        int total = c1 + c2;
        System.out.println("You are dealt a " + c1 + " and a " + c2 + " for a total of " + total + ".");
        while (total < 21 && prompt("Hit or stand?").equals("hit")) {
            int c = deal();
            total += c;
            System.out.println("You are dealt a " + c + " for a total of " + total + ".");
        }
        return total;
    }

    private static int dealerPlays(int total) {
        while (total < 17) {
            total += deal();
        }
        return total;
    }

    private static void report(int player, int dealer) {
        System.out.println("The dealer ends with a total of " + dealer + ".");
        if (dealer > 21 || player > dealer) {
            System.out.println("You win this hand.");
        } else if (dealer > player) {
            System.out.println("Dealer wins this hand.");
        } else {
            System.out.println("This hand is a push.");
        }
    }
}
