import java.util.*;

public class Main {
    static Random rand = new Random();
    static Scanner in = new Scanner(System.in);
    static int you = 0, cpu = 0;

    static void playerTurn() {
        int t = 0;
        String c = "r";
        while (c.equalsIgnoreCase("r")) {
            int d = rand.nextInt(6) + 1;
            System.out.println("Roll: " + d);
            if (d == 1) { System.out.println("Pig! Nothing scored."); return; }
            t += d;
            System.out.print("Turn total: " + t + "   (R)oll/(H)old? ");
            c = in.next();
        }
        you += t;
    }

    static void cpuTurn() {
        int t = 0;
        while (t < 20 && cpu + t < 50) {
            int d = rand.nextInt(5) + 2; // 2 to 6 is added
            System.out.println("Roll: " + d);
            if (d == 1) { System.out.println("Pig! Nothing scored."); return; }
            t += d;
        }
        System.out.println("Computer holds. Turn total: " + t);
        cpu += t;
    }

    public static void main(String[] args) {
        for (int i = 0; you < 50 && cpu < 50; i++) {
            System.out.println(i % 2 == 0 ? "It is your turn." : "It is the computer's turn.");
            if (i % 2 == 0) playerTurn(); else cpuTurn();
            System.out.println("Your score: " + you);
            System.out.println("Computer score: " + cpu);
        }
        System.out.println(you >= 50 ? "YOU WIN" : "COMPUTER WINS");
    }
}
