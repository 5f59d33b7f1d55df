package com.student;

import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        intro();
        while (choose(sc, "Shall I deal? (yes/no)", "yes", "no")) {
            int house = 15 + draw();
            int hand = playHand(sc, draw(), draw());
            finish(hand, house);
        }
        System.out.println("Thanks for stopping by.");
    }

    /** Prints the instructions. */
    private static void intro() {
        System.out.println("How to play: collect cards and try to land on 21, or close under it.");
        System.out.println("If you go over, you lose. The house wins all ties.");
    }

    /** @return a random card */
    private static int draw() {
        return (int) Math.floor(Math.random() * 10 + 1);
    }

    /** Repeats question q until one of two words is typed. @return true for the first word */
    private static boolean choose(Scanner sc, String q, String a, String b) {
        while (true) {
            System.out.println(q);
            String s = sc.nextLine().trim();
            if (s.equals(a)) return true;
            if (s.equals(b)) return false;
            System.out.println("Didn't catch that.");
        }
    }

    /** Plays out the two given cards. @return the final hand */
    private static int playHand(Scanner sc, int x, int y) {
        int hand = x + y;
        System.out.println("Your cards: [" + x + "] [" + y + "]");
        System.out.println("Your hand is worth " + hand + ".");
        while (hand < 21 && choose(sc, "Type \"hit\" or \"stay\":", "hit", "stay")) {
            int n = draw();
            hand += n;
            System.out.println("You pull [" + n + "]. Your hand is worth " + hand + ".");
        }
        return hand;
    }

    /** Compares the two totals and prints the ending. */
    private static void finish(int hand, int house) {
        if (hand > 21) {
            System.out.println("Too many! The house takes it.");
            return;
        }
        System.out.println("The house turns over " + house + ".");
        if (house > 21) System.out.println("The house went over. You win!");
        else if (hand > house) System.out.println("Nice, you win!");
        else System.out.println("The house wins.");
    }
}
