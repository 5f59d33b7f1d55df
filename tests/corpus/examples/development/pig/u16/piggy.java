import java.util.Random;
import java.util.Scanner;
public class piggy
{
    static int dice() { return new Random().nextInt(6) + 1; }
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        int uScore = 0, cScore = 0;
        System.out.println("Let's play Pig! Type ROLL to roll and PASS to keep your points.");
        while (true)
        {
            int t = 0;
            System.out.println("** User **");
            while (uScore + t < 50)
            {
                System.out.print("ROLL or PASS: ");
                String w = scan.next();
                if (w.equalsIgnoreCase("pass")) break;
                if (!w.equalsIgnoreCase("roll")) { System.out.println("Unknown command"); continue; }
                int d = dice();
                t = d == 1 ? 0 : t + d;
                System.out.println("Rolled " + d + " (running total " + t + ")");
                if (d == 1) break;
            }
            uScore += t;
            System.out.println("User " + uScore + " : " + cScore + " Computer");
            if (uScore >= 50) { System.out.println("Game over. The user has won."); break; }
            System.out.println("** Computer **");
            t = 0;
            while (t < 20 && cScore + t < 50)
            {
                int d = dice();
                t = d == 1 ? 0 : t + d;
                System.out.println("Rolled " + d + " (running total " + t + ")");
                if (d == 1) break;
            }
            cScore += t;
            System.out.println("User " + uScore + " : " + cScore + " Computer");
            if (cScore >= 50) { System.out.println("Game over. The user has won."); break; }
        }
    }
}
