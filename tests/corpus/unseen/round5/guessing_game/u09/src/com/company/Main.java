package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random rand = new Random();
        System.out.println("Enter your name:");
        String name = sc.next();
        String again;
        do {
            int number = rand.nextInt(100) + 1;
            int tries = 0;
            int guess;
            do {
                System.out.print("Enter a number from 1 to 100: ");
                guess = sc.nextInt();
                tries++;
                if (guess < 1 || guess > 100) {
                    System.out.println("Invalid number.");
                } else if (guess < number) {
                    System.out.println("Your guess is lower than the number.");
                } else if (guess > number) {
                    System.out.println("Your guess is higher than the number.");
                }
            } while (guess != number);
            System.out.println("Congratulations " + name + ", " + number + " is right! It took you " + tries + " tries.");
            System.out.print("Play again? (y/n) ");
            again = sc.next();
        } while (again.equals("y"));
    }
}
