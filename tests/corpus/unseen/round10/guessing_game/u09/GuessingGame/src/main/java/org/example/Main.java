/*
 * A4b - guessing game with a text ruler.
 * Main does the replay loop, Round is one game, Ruler is the picture.
 */
package org.example;

import java.util.Scanner;

public class Main {
    static Scanner kb = new Scanner(System.in);

    public static void main(String[] args) {
        int best = 999;
        String again;
        do {
            int score = new Round().play();
            if (score < best) best = score;
            System.out.println("Best score so far: " + best);
            System.out.print("Another round? (yes/no) ");
            again = kb.next();
        } while (again.equals("yes"));
        System.out.println("bye");
    }
}
