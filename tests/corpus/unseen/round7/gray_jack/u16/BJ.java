import java.util.Scanner;

public class BJ {

    public static void main(String[] args) {
        boolean play = true;
        while (play) {
            int you = turn(card(), card());
            int cpu = cpuTurn(17);
            check(you, cpu);
            play = again();
        }
    }

    //random card
    static int card() {
        return (int) (Math.random() * 10 + 1);
    }

    //players turn, gives back the score
    static int turn(int x, int y) {
        Scanner s = new Scanner(System.in);
        int score = x + y;
        System.out.println("Cards: " + x + " | " + y + "   Score: " + score);
        while (score < 21) {
            System.out.print("[h]it / [s]tand: ");
            if (!s.next().equals("h")) break;
            int z = card();
            score += z;
            System.out.println("Card: " + z + "   Score: " + score);
        }
        s.close();
        return score;
    }

    static int cpuTurn(int stopAt) {
        int score = 0;
        while (score < stopAt) score += card();
        System.out.println("CPU score: " + score);
        return score;
    }

    static void check(int you, int cpu) {
        if (you > 21) System.out.println("You busted, CPU wins");
        else if (cpu > 21) System.out.println("CPU busted, you win");
        else if (you > cpu) System.out.println("You win");
        else if (you < cpu) System.out.println("CPU wins");
        else System.out.println("Tied");
    }

    static boolean again() {
        Scanner s = new Scanner(System.in);
        System.out.print("Again? [y/n]: ");
        return s.next().equals("y");
    }
}
