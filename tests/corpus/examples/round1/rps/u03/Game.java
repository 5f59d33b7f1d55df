import java.util.*;

public class Game {
    enum Move { ROCK, PAPER, SCISSORS }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random gen = new Random();
        System.out.print("What is your name? ");
        String name = in.nextLine();
        int a = 0, b = 0, round = 1;
        while (a < 3 && b < 3) {
            System.out.println("--- Round " + round + " ---");
            System.out.print("[R]ock, [P]aper, [S]cissors: ");
            String s = in.nextLine().trim().toUpperCase();
            Move m;
            switch (s) {
                case "R": m = Move.ROCK; break;
                case "P": m = Move.PAPER; break;
                case "S": m = Move.SCISSORS; break;
                default:
                    System.out.println("Please type R, P or S.");
                    continue;
            }
            Move cpu = Move.values()[gen.nextInt(3)];
            System.out.println(name + ": " + m + "  vs  CPU: " + cpu);
            int d = (m.ordinal() - cpu.ordinal() + 3) % 3;
            if (d == 0) {
                System.out.println("Nobody wins this round.");
            } else if (d == 1) {
                System.out.println(name + " takes the round.");
                a++;
            } else {
                System.out.println("CPU takes the round.");
                b++;
            }
            System.out.println("Standings: " + name + " " + a + ", CPU " + b);
            round++;
        }
        System.out.println((a == 3 ? name : "CPU") + " is the champion!");
    }
}
