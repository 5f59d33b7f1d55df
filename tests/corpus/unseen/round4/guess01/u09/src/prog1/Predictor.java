package prog1;

import java.util.Scanner;

// took AP CS so I did it in java. uses the last TWO moves
public class Predictor {
    static int[][] tally = new int[4][2];

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Program One by I. Student, lab section 3");
        System.out.println("Rules: you enter 0 or 1 and the computer tries to have guessed it.");
        System.out.println("A match costs a point, a miss earns one. Play goes to 10 or -10. -1 exits.");
        int state = 0, pts = 0, turn = 0;
        for (;;) {
            int cpu = (state & 1) ^ 1;
            if (tally[state][0] != tally[state][1])
                cpu = tally[state][0] < tally[state][1] ? 1 : 0;
            System.out.print("Your bit: ");
            int b = Integer.parseInt(kb.nextLine().trim());
            if (b == -1) {
                System.out.println("Program terminated by user.");
                return;
            }
            if (b != 0 && b != 1) continue;
            pts += b == cpu ? -1 : 1;
            System.out.println("Turn\tYou\tCPU\tScore");
            System.out.println(++turn + "\t" + b + "\t" + cpu + "\t" + pts);
            tally[state][b]++;
            state = (state * 2 + b) % 4;
            if (Math.abs(pts) == 10) break;
        }
        System.out.println("Winner: " + (pts > 0 ? "Player" : "Computer"));
    }
}
