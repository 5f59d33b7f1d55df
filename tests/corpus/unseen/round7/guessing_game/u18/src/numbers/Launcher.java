/*
 * OOP unit project: a guessing game split into Launcher, Game and Player.
 * Keeps the best score between rounds.
 */
package numbers;

import java.util.Scanner;

public class Launcher {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        System.out.print("Enter your name: ");
        Player p = new Player(keys.nextLine());
        String reply;
        do {
            p.record(new Game().play(keys, p));
            System.out.println("Best score so far: " + p.best);
            System.out.print("Would you like to play again? (yes/no) ");
            reply = keys.next();
        } while (reply.equalsIgnoreCase("yes"));
    }
}
