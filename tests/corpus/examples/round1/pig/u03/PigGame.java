import java.util.Random;
import java.util.Scanner;

public class PigGame {
    static final int GOAL = 50;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random die = new Random();
        System.out.print("Enter your name: ");
        String[] names = {sc.nextLine(), "Computer"};
        int[] score = new int[2];
        int who = 0;
        while (true) {
            System.out.println("== " + names[who] + "'s turn ==");
            int pot = 0;
            boolean going = true;
            while (going) {
                int r = die.nextInt(6) + 1;
                if (r == 1) {
                    System.out.println(names[who] + " rolls 1 and pigs out!");
                    pot = 0;
                    break;
                }
                pot += r;
                System.out.println(names[who] + " rolls " + r + " (turn total " + pot + ")");
                if (score[who] + pot >= GOAL) going = false;
                else if (who == 1) going = pot < 20;
                else {
                    String a;
                    do {
                        System.out.print("Type roll or hold: ");
                        a = sc.nextLine().trim().toLowerCase();
                    } while (!a.equals("roll") && !a.equals("hold"));
                    going = a.equals("roll");
                }
            }
            if (pot > 0) System.out.println(names[who] + " banks " + pot + " points.");
            score[who] += pot;
            System.out.println("SCORES: " + names[0] + " " + score[0] + " | " + names[1] + " " + score[1]);
            if (score[who] >= GOAL) break;
            who = 1 - who;
        }
        System.out.println(names[who] + " wins the game!");
    }
}
