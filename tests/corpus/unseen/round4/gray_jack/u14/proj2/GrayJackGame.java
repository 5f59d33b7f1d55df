/* C. Student
 * Project 2 */
import java.util.Scanner;

public class GrayJackGame {
    private static Scanner console = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("Gray Jack");
        do {
            int player = offerHits(dealOpeningHand());
            int computer = 15 + nextCard();
            System.out.println("Computer holds " + computer + ".");
            System.out.println(describeResult(player, computer));
        } while (confirm("Again?"));
    }

    private static void displayRules() {
        System.out.println("Get as close to 21 as possible without going over.");
    }

    private static int nextCard() {
        return 10 - (int) (Math.random() * 10);
    }

    private static boolean confirm(String question) {
        System.out.print(question + " [Y/n] ");
        return !console.nextLine().equalsIgnoreCase("n");
    }

    private static int dealOpeningHand() {
        int first = nextCard(), second = nextCard();
        System.out.println("You hold " + first + " and " + second + " (" + (first + second) + ").");
        return first + second;
    }

    private static int offerHits(int total) {
        while (total < 21 && confirm("Hit?")) {
            int card = nextCard();
            total += card;
            System.out.println("You drew " + card + " (" + total + ").");
        }
        return total;
    }

    private static String describeResult(int player, int computer) {
        if (player > 21) return "You bust and lose.";
        if (computer > 21 || player > computer) return "You beat the computer.";
        return player == computer ? "Push." : "The computer beats you.";
    }
}
