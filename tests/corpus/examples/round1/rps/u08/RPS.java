import java.util.Scanner;

public class RPS {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int userWins = 0;
        int compWins = 0;
        while (userWins < 3 && compWins < 3) {
            System.out.println("Choose: Rock (1), Paper (2), Scissors (3)");
            int u = kb.nextInt();
            if (u > 3) {
                System.out.println("Error: enter 1, 2 or 3.");
                continue;
            }
            int c = (int) (Math.random() * 3) + 1;
            if (c == 1) System.out.println("Computer played Rock");
            if (c == 2) System.out.println("Computer played Paper");
            if (c == 3) System.out.println("Computer played Scissors");
            if (u == c) {
                System.out.println("Round tied");
            } else if (u == 1 && c == 3 || u == 2 && c == 1 || u == 3 && c == 2) {
                System.out.println("You won the round");
                userWins++;
            } else {
                System.out.println("You lost the round");
                compWins++;
            }
            System.out.println("Wins: " + userWins + " Losses: " + compWins);
        }
        if (userWins == 3) System.out.println("Congratulations, you won the match!");
        else System.out.println("Sorry, you lost the match.");
    }
}
