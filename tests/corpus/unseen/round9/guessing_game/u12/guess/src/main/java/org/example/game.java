// Guessing game assignment. You get ten lives to find the number.
package org.example;
import java.util.*;

public class game {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        String again = "y";
        while (again.equals("y")) {
            int number = (int)(Math.random()*100)+1;
            int floor = 0, roof = 101, lives = 10;
            boolean won = false;
            while (lives > 0 && !won) {
                System.out.print("[");
                for (int i = 2; i <= 100; i += 2) {
                    System.out.print(i > floor && i-1 < roof ? "#" : "-");
                }
                System.out.println("]");
                System.out.println("You have " + lives + " lives left. Type a guess");
                int guess = kb.nextInt();
                lives--;
                if (guess < 1 || guess > 100) {
                    System.out.println("Out of bounds");
                } else if (guess == number) {
                    won = true;
                } else if (guess < number) {
                    if (guess <= floor) System.out.println("Bad guess, we've been over this");
                    System.out.println("Wrong, you're too low");
                    floor = Math.max(floor, guess);
                } else {
                    if (guess <= floor) System.out.println("Bad guess, we've been over this");
                    System.out.println("Wrong, you're too high");
                    roof = Math.min(roof, guess);
                }
            }
            if (won) System.out.println("Winner! " + number + " it is. You used " + (10-lives) + " guesses.");
            else System.out.println("Game over, it was " + number);
            System.out.println("Another round? (y/n)");
            again = kb.next();
        }
    }
}
