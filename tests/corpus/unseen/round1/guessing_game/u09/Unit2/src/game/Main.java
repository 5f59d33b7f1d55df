package game;

import java.util.Random;
import java.util.Scanner;

/**
 * High/low game with a text bar.
 * @author A. Student
 */
public class Main {
    static int floor = 1;
    static int ceiling = 100;

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int hidden = new Random().nextInt(100) + 1;
        int n = 0;
        boolean done = false;
        System.out.println("The stars show where to look.");
        do {
            drawBar();
            System.out.print("Number please: ");
            int pick = kb.nextInt();
            if (pick <= 0 || pick >= 101) {
                System.out.println("Sorry, " + pick + " isn't a legal number here.");
            } else if (pick < floor || pick > ceiling) {
                System.out.println("Pay attention! It has to be from " + floor + " to " + ceiling + " now.");
            } else {
                n++;
                if (pick == hidden) {
                    done = true;
                } else if (pick > hidden) {
                    ceiling = pick - 1;
                    System.out.println("Try something smaller.");
                } else {
                    floor = pick + 1;
                    System.out.println("Try something larger.");
                }
            }
        } while (!done);
        System.out.printf("That's the one! %d %s used.%n", n,
                n == 1 ? "turn" : "turns");
    }

    static void drawBar() {
        for (int i = 1; i < 100; i += 2) {
            if (i + 1 >= floor && i <= ceiling)
                System.out.print("*");
            else
                System.out.print("_");
        }
        System.out.println();
    }
}
