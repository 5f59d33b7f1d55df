package numbers;

import java.util.Random;
import java.util.Scanner;

public class Game {
    private int goal = new Random().nextInt(100) + 1;

    int play(Scanner keys, Player p) {
        int turns = 0;
        while (true) {
            System.out.print(p.name + ", choose from 1 to 100: ");
            int choice = keys.nextInt();
            turns++;
            if (choice < 1 || choice > 100) {
                System.out.println("That is not in the allowed range.");
            } else if (choice < goal) {
                System.out.println("Aim higher.");
            } else if (choice > goal) {
                System.out.println("Aim lower.");
            } else {
                String unit = turns == 1 ? "turn" : "turns";
                System.out.println("Spot on! You solved it in " + turns + " " + unit + ".");
                return turns;
            }
        }
    }
}
