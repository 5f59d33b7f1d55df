import java.util.*;

public class Main {
    static int playerWins, computerWins;

    static String word(int n) {
        switch (n) {
            case 0: return "Rock";
            case 1: return "Paper";
            default: return "Scissors";
        }
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        Random rng = new Random();
        ArrayList<String> history = new ArrayList<>();
        while (playerWins < 3 && computerWins < 3) {
            System.out.print("Scissors (2), Paper (1), Rock (0): ");
            int p = input.nextInt();
            if (p < 0 || p > 2) {
                System.err.println("Illegal move");
                System.out.println("Let's try that again.");
                continue;
            }
            int c = rng.nextInt(3);
            String r = "It is a draw";
            if ((p + 1) % 3 == c) { r = "You lost"; computerWins++; }
            if ((c + 1) % 3 == p) { r = "You won"; playerWins++; }
            System.out.println("The computer is " + word(c) + ". You are " + word(p) + ". " + r + ".");
            System.out.println("Score: " + playerWins + ":" + computerWins + " (you:computer)");
            history.add(word(p) + " v " + word(c) + " - " + r);
        }
        System.out.println("\nMatch summary");
        for (int i = 0; i < history.size(); i++) System.out.println(" " + (i + 1) + ". " + history.get(i));
        System.out.println(playerWins == 3 ? "You are the match winner!" : "The computer is the match winner!");
    }
}
