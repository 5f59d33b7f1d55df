import java.util.*;

public class Main {
    static final Random RNG = new Random();
    static final Scanner IN = new Scanner(System.in);

    static int user(int score) {
        int t = 0;
        while (true) {
            int d = 1 + RNG.nextInt(6);
            if (d == 1) {
                System.out.println("Oh no, a 1! You score nothing.");
                return 0;
            }
            t += d;
            System.out.println((d > 4 ? "Nice, a " : "Okay, a ") + d + "! Turn total so far: " + t);
            if (score + t >= 50) return t;
            System.out.print("Keep going (K) or end turn (E)? ");
            if (IN.nextLine().trim().equalsIgnoreCase("e")) return t;
        }
    }

    static int computer(int score) {
        List<Integer> rolls = new ArrayList<>();
        int t = 0;
        while (t < 20 && score + t < 50) {
            int d = 1 + RNG.nextInt(6);
            rolls.add(d);
            if (d == 1) { t = 0; break; }
            t += d;
        }
        System.out.println("Computer's rolls: " + rolls);
        System.out.println(t == 0 ? "It busted." : "It held for " + t + " points.");
        return t;
    }

    public static void main(String[] args) {
        do {
            int u = 0, c = 0;
            for (boolean mine = true; u < 50 && c < 50; mine = !mine) {
                if (mine) u += user(u); else c += computer(c);
                System.out.println("Score (you-computer): " + u + "-" + c + "\n");
            }
            System.out.println(u >= 50 ? "Victory is yours!" : "The computer wins this time.");
            System.out.print("New game? (Y/N) ");
        } while (IN.nextLine().trim().equalsIgnoreCase("y"));
    }
}
