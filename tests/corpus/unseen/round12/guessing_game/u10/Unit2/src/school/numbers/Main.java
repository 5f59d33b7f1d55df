/*
 * Unit 2 project: guess the number.
 * Main runs the rounds, Round has the rules, Ruler draws the picture.
 */
package school.numbers;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int best = 999;
        String again;
        do {
            Round r = new Round();
            while (!r.over) {
                Ruler.print(r.min, r.max);
                System.out.print("Guess #" + (r.count + 1) + ": ");
                System.out.println(r.check(sc.nextInt()));
            }
            if (r.count < best) best = r.count;
            System.out.println("Best score so far: " + best);
            System.out.println("Another round? (yes/no)");
            again = sc.next();
        } while (again.equals("yes"));
        System.out.println("Bye");
    }
}
