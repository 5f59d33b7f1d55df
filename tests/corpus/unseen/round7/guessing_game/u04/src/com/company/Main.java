package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        String more = "y";
        while (more.equals("y")) {
            round();
            System.out.println("Another round? (y/n)");
            Scanner sc2 = new Scanner(System.in);
            more = sc2.nextLine();
        }
        System.out.println("See you");
    }

    static void round() {
        int hidden = new Random().nextInt(101);
        int tries = 0;
        int value = -1;
        System.out.println("A number up to 100 has been chosen.");
        while (value != hidden) {
            Scanner sc = new Scanner(System.in);
            System.out.println("Your guess:");
            value = sc.nextInt();
            tries++;
            if (value > hidden) {
                System.out.println("Not correct, your guess is too big");
            } else if (value < hidden) {
                System.out.println("Not correct, your guess is too small");
            }
        }
        System.out.println("Correct, and it took " + tries + " tries");
    }
}
