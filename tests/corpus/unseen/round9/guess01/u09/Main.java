import java.util.*;

public class Main {
    static int[][] seen = new int[4][2];
    static int m1 = 0, m2 = 0, m3 = 0;

    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        System.out.println("Guess01 (stage 4) by Ilsabet Norrowby, section 3");
        System.out.println("Try to be random! Matches lower your score and mismatches raise it.");
        System.out.println("You need 10. The computer needs -10. Enter -1 to quit.");
        int score = 0;
        while (Math.abs(score) < 10) {
            int row = 2 * m2 + m1;
            int cpu;
            if (seen[row][0] == seen[row][1]) cpu = m1 == 1 ? 0 : 1;
            else if (seen[row][0] > seen[row][1]) cpu = 0;
            else cpu = 1;
            System.out.print("[score " + score + "] your move: ");
            int me = kb.nextInt();
            if (me == -1) {
                System.out.println("Game cancelled");
                System.exit(0);
            }
            seen[row][me] += 1;
            m3 = m2;
            m2 = m1;
            m1 = me;
            if (me == cpu) { System.out.println("Computer was correct"); score--; }
            else { System.out.println("Computer was not correct"); score++; }
        }
        System.out.println("[score " + score + "] " + (score > 0 ? "Human" : "Computer") + " wins");
    }
}
