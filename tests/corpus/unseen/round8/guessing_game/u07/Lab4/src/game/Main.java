package game;

import java.util.Scanner;

/**
 * Number guessing, assignment 4b.
 * Main talks to the player, Secret holds the number, Ruler draws what is left.
 */
public class Main {

    static int ask() {
        Scanner sc = new Scanner(System.in);
        System.out.println("Please enter a number:");
        return sc.nextInt();
    }

    public static void main(String[] args) {
        Secret secret = new Secret();
        Ruler ruler = new Ruler();
        int total = 0;
        System.out.println("=== GUESS MY NUMBER (1-100) ===");
        while (true) {
            ruler.print();
            int n = ask();
            if (n < 1 || n > 100) {
                System.err.println("Error: value outside the valid range.");
                continue;
            }
            total++;
            if (!ruler.has(n))
                System.out.println("Poor choice, earlier clues exclude " + n + ".");
            int c = secret.compare(n);
            if (c == 0) break;
            if (c > 0) {
                System.out.println("Your guess is higher than my number.");
                ruler.to = Math.min(ruler.to, n - 1);
            } else {
                System.out.println("Your guess is lower than my number.");
                ruler.from = Math.max(ruler.from, n + 1);
            }
        }
        System.out.println("Congratulations!");
        System.out.printf("Solved after %d attempt%s.%n", total, total == 1 ? "" : "s");
    }
}
