package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
	// write your code here
        houseRules();
        boolean atTable = true;
        while (atTable) {
            int house = pull() + 15;
            int hand = playHand(pull(), pull());
            boolean won = showdown(hand, house);
            atTable = keepGoing(won);
        }
        System.out.println("You walk out into the night.");
    }

    //welcome text
    private static void houseRules() {
        System.out.println("Welcome to the Gray Goose Casino");
        System.out.println("The goal is a hand as near to 21 as you dare. Anything over 21 loses.");
        System.out.println("The house has a hidden hand, and the house wins ties (its a casino)");
        System.out.println();
    }

    //pulls a card and returns it
    private static int pull() {
        Random generator = new Random();
        return generator.nextInt(10) + 1;
    }

    //gets the two cards, returns what the player finishes with
    private static int playHand(int left, int right) {
        int hand = left + right;
        System.out.println("The dealer slides you a " + left + " and a " + right + ".");
        System.out.println("You are holding " + hand + ".");
        while (hand < 21) {
            System.out.println("Would you like to \"hit\" or \"stay\"?");
            Scanner scan = new Scanner(System.in);
            String move = scan.nextLine().trim();
            if (move.equalsIgnoreCase("stay"))
                return hand;
            if (move.equalsIgnoreCase("hit")) {
                int up = pull();
                hand += up;
                System.out.println("The dealer slides you a " + up + ".");
                System.out.println("You are holding " + hand + ".");
            }
        }
        return hand;
    }

    //compares the hands, true if player won
    private static boolean showdown(int hand, int house) {
        if (hand > 21) {
            System.out.println("Too many! The house takes this one.");
            return false;
        }
        System.out.println("The house turns over " + house + ".");
        if (house > 21 || hand > house) {
            System.out.println("Winner winner chicken dinner!");
            return true;
        }
        System.out.println("The house takes this one.");
        return false;
    }

    //asks about another game, nicer if you won. true means again
    private static boolean keepGoing(boolean won) {
        Scanner scan2 = new Scanner(System.in);
        if (won)
            System.out.println("Ride your luck for another hand? (\"play\" or \"leave\")");
        else
            System.out.println("Do you want to \"stay\" at the table or \"leave\"?");
        String a = scan2.nextLine().trim().toLowerCase();
        return a.equals("play") || a.equals("stay");
    }
}
