package com.company;

import java.util.Scanner;

public class Main {

    static int ask() {
        Scanner s = new Scanner(System.in);
        System.out.print("Type a whole number from 1-100: ");
        return s.nextInt();
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.print("Name: ");
        String name = kb.nextLine();
        int magic = (int) (Math.random() * 100) + 1;
        int left = 10;

        while (left > 0) {
            int n = ask();
            left--;
            if (n == magic) {
                System.out.println("Correct, " + name + "! It took you " + (10 - left) + " tries and you had " + left + " to spare.");
                return;
            } else if (n > 100) {
                System.out.println("That is over the limit of 100!");
            } else if (n > magic) {
                System.out.println("Not correct, " + n + " is higher than the magic number.");
            } else {
                System.out.println("Not correct, " + n + " is lower than the magic number.");
            }
            System.out.println("Tries remaining: " + left);
        }
        System.out.println("You lose. The magic number was " + magic);
    }
}
