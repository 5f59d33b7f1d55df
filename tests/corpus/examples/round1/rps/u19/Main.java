import java.util.Random;
import java.util.Scanner;

public class Main {
    static int playerPoints, computerPoints;

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random r = new Random();
        String[] moves = {"rock", "paper", "scissors"};
        while (playerPoints < 3 && computerPoints < 3) {
            System.out.println("Enter your move (rock, paper, scissors):");
            String p = input.nextLine();
            if (!p.equals("rock") && !p.equals("paper") && !p.equals("scissors")) {
                System.out.println("Your move isn't valid!");
                continue;
            }
            String c = moves[r.nextInt(moves.length)];
            System.out.println("Opponent move: " + c);
            if (p == c) {
                System.out.println("It's a tie!");
            } else if (p.equals("rock") && c.equals("scissors") || p.equals("paper") && c.equals("rock")
                    || p.equals("scissors") && c.equals("paper")) {
                System.out.println("You won!");
                playerPoints++;
            } else {
                System.out.println("You lost!");
                computerPoints++;
            }
            System.out.println("You: " + playerPoints + " Opponent: " + computerPoints);
        }
        System.out.println(playerPoints == 3 ? "You won the game!" : "Your opponent won the game!");
    }
}
