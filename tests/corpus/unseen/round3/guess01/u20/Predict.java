import java.util.*;
public class Predict {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int[] log = new int[40];
        int[][] t = new int[8][2];
        int n = 3, score = 0;
        System.out.println("Predict v2 | A. Student | Lab B");
        System.out.println("Play 0 or 1. A correct forecast takes 1 from the score, a wrong one adds 1. Finish at 10 (you) or -10 (me). -1 quits.");
        while (score * score < 100) {
            int r = log[n-3]*4 + log[n-2]*2 + log[n-1];
            int f;
            if (t[r][0] == t[r][1]) f = 1 - log[n-1];
            else if (t[r][0] > t[r][1]) f = 0;
            else f = 1;
            System.out.print("Play: ");
            int u = in.nextInt();
            if (u == -1) {
                System.out.println("Quit. Bye!");
                return;
            }
            log[n++] = u;
            t[r][u]++;
            if (u == f) score--; else score++;
            System.out.println("Forecast: " + f + "   Score: " + score);
        }
        if (score > 0) System.out.println("You won");
        else System.out.println("You lost");
    }
}
