import java.util.Scanner;
public class GrayJackGame {
    static Scanner keyboard = new Scanner(System.in);
    public static void main(String[] args) {
        instructions();
        do {
            int hand = hitting(deal());
            announce(hand, 15 + random());
        } while (answer("Shall we play again?"));
    }
    // Displays instructions
    static void instructions() {
        System.out.println("INSTRUCTIONS: Two cards are dealt to you. Take hits to approach 21.");
        System.out.println("A hand above 21 is bust. The better hand wins.");
    }
    // Returns 1-10
    static int random() {
        return (int) (Math.random() * 10) + 1;
    }
    // Returns true if the reply to q is yes
    static boolean answer(String q) {
        System.out.print(q + " (Y/N): ");
        return keyboard.next().toLowerCase().startsWith("y");
    }
    // Returns the opening hand
    static int deal() {
        int first, second;
        first = second = random();
        System.out.println("You were dealt " + first + " and " + second + " for a total of " + (first + second) + ".");
        return first + second;
    }
    // Takes a hand and returns it after hits
    static int hitting(int h) {
        while (h < 21 && answer("Do you want a hit?")) {
            int n = random();
            h += n;
            System.out.println("You were dealt " + n + " for a total of " + h + ".");
        }
        return h;
    }
    // Takes both hands and announces the winner
    static void announce(int h, int c) {
        System.out.println("The computer has a total of " + c + ".");
        if (h > 21) System.out.println("You have gone bust and lost.");
        else if (c > 21 || h > c) System.out.println("You are the winner.");
        else if (h == c) System.out.println("It is a tie.");
        else System.out.println("The computer is the winner.");
    }
}
