package org.example;

import java.util.Random;

public class Round {
    private int target = new Random().nextInt(100) + 1;
    private Ruler ruler = new Ruler();

    public int play() {
        for (int k = 1; ; k++) {
            System.out.println(ruler);
            System.out.print("Guess #" + k + ": ");
            int value = Main.kb.nextInt();
            if (value == target) {
                System.out.println("The number was " + target + ". You found it in " + k + " guess" + (k != 1 ? "es." : "."));
                return k;
            }
            if (value < 1 || value > 100) {
                System.out.println("Error: outside the allowed range.");
                continue;
            }
            if (!ruler.has(value)) {
                System.out.println("That goes against an earlier clue.");
            }
            if (value > target) {
                System.out.println("Incorrect, try something lower.");
                ruler.to = Math.min(ruler.to, value - 1);
            } else {
                System.out.println("Incorrect, try something higher.");
                ruler.from = Math.max(ruler.from, value + 1);
            }
        }
    }
}
