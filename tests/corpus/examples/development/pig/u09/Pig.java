import java.util.Scanner;

class Player {
    String name;
    int score;
    Player(String n) { name = n; }
}

public class Pig {
    static Scanner in = new Scanner(System.in);

    static boolean wantsToHold() {
        while (true) {
            System.out.println("  1) Hold\n  2) Roll again");
            String s = in.nextLine().trim();
            if (s.equals("1")) return true;
            if (s.equals("2")) return false;
            System.out.println("Please choose 1 or 2.");
        }
    }

    public static void main(String[] args) {
        System.out.print("Enter player name: ");
        Player h = new Player(in.nextLine()), c = new Player("Computer"), now = h;
        while (true) {
            System.out.println("\nIt is " + now.name + "'s turn.");
            int sum = 0;
            while (true) {
                int d = (int) (Math.random() * 6) + 1;
                sum = d == 1 ? 0 : sum + d;
                System.out.printf("Roll: %d   Turn: %d   Banked: %d%n", d, sum, now.score);
                if (d == 1) { System.out.println(now.name + " forfeits the turn."); break; }
                if (now == h ? wantsToHold() : sum >= 20 || c.score + sum >= 50) {
                    System.out.println(now.name + " holds.");
                    break;
                }
            }
            now.score += sum;
            System.out.println("SCORES  Computer: " + c.score + "  " + h.name + ": " + h.score);
            if (now.score >= 50) break;
            now = now == h ? c : h;
        }
        System.out.println(now.name + " wins with " + now.score + " points!");
    }
}
