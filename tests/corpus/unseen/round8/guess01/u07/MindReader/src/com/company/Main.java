package com.company;

import java.util.Scanner;

public class Main {

    static int[] zeros = new int[8];
    static int[] ones = new int[8];

    public static int ask(String name) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println(name + ", zero or one? (type the digit)");
        return keyboard.nextInt();
    }

    public static void main(String[] args) {
	// write your code here
        System.out.println("Mind Reader (Program 1) by pnakam2, Tuesday 3pm lab");
        Scanner sc = new Scanner(System.in);
        System.out.println("Hello! What is your name?");
        String name = sc.nextLine();
        System.out.println("Well " + name + ", I am going to predict each 0 or 1 that you type.");
        System.out.println("You lose a point if I am right and gain a point if I am wrong.");
        System.out.println("Ten up and you win, ten down and I win. You can leave with -1.");

        int row = 0;
        int points = 0;
        int tries = 0;
        while (Math.abs(points) != 10) {
            int prediction;
            if (zeros[row] == ones[row]) {
                prediction = row % 2 == 0 ? 1 : 0;
            } else if (zeros[row] > ones[row]) {
                prediction = 0;
            } else {
                prediction = 1;
            }
            int pick = ask(name);
            if (pick == -1) {
                System.out.println("Goodbye " + name);
                System.exit(0);
            }
            if (pick == 0) zeros[row]++;
            else ones[row]++;
            row = (row * 2 + pick) % 8;
            tries++;
            if (pick == prediction) {
                points--;
                System.out.println("My prediction was correct.");
            } else {
                points++;
                System.out.println("My prediction was not correct.");
            }
            System.out.println("After " + tries + " tries you have " + points + " points.");
        }
        if (points < 0)
            System.out.println("I win, " + name + "! It only took me " + tries + " tries.");
        else
            System.out.println("Good job, " + name + "! You won in " + tries + " tries.");
    }
}
