package game;

import java.util.Scanner;

/**
 * Number guessing with a text board. Numbers that are out get an X.
 * @author S. Student
 */
public class Main {
    static void board(int min, int max) {
        for (int i = 1; i <= 100; i++) {
            if (i < min || i > max) {
                System.out.print("   X");
            } else {
                System.out.printf("%4d", i);
            }
            if (i % 20 == 0) {
                System.out.println();
            }
        }
    }

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String again;
        do {
            int goal = (int) (Math.random() * 100 + 1);
            int min = 1, max = 100, count = 0, guess = 0;
            while (guess != goal) {
                board(min, max);
                System.out.print("Guess #" + (count + 1) + ": ");
                guess = kb.nextInt();
                if (guess < 1 || guess > 100) {
                    System.out.println("Not a valid number, the limits are 1 and 100.");
                    continue;
                }
                count++;
                if (guess < min || guess > max) {
                    System.out.println("That wasn't smart, it already has an X.");
                } else if (guess < goal) {
                    System.out.println("You are below the number.");
                    min = guess + 1;
                } else if (guess > goal) {
                    System.out.println("You are above the number.");
                    max = guess - 1;
                }
            }
            System.out.println("Correct! You finished in " + count + (count == 1 ? " guess." : " guesses."));
            System.out.print("Another round (yes/no)? ");
            again = kb.next();
        } while (again.equalsIgnoreCase("yes"));
    }
}
