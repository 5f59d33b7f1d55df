package project2;

import java.util.Scanner;

/**
 *
 * @author student
 */
public class MenuGame {

    static final int MAX = 21;
    static final int BASE = 15;
    static Scanner console = new Scanner(System.in);

    /**
     * @param args the command line arguments
     */
    public static void main(String[] args) {
        int option = menu();
        while (option != 3) {
            if (option == 1) {
                int player = playerHand();
                report(player, BASE + random(10));
            } else if (option == 2) {
                rules();
            }
            option = menu();
        }
        System.out.println("Program terminated.");
    }

    // Input: none. Output: the number chosen. Shows the main menu.
    public static int menu() {
        System.out.println("\n***** MAIN MENU *****");
        System.out.println("1 - Play a game");
        System.out.println("2 - View the rules");
        System.out.println("3 - Exit");
        System.out.print("Selection: ");
        return console.nextInt();
    }

    // Input: none. Output: none. Shows the rules.
    public static void rules() {
        System.out.println("You begin with two cards valued 1 through 10 and may hit to add more.");
        System.out.println("A total above " + MAX + " is a bust. The highest total that is not a bust wins.");
    }

    // Input: highest value. Output: random number from 1 to it.
    public static int random(int top) {
        return (int) Math.ceil((1 - Math.random()) * top);
    }

    // Input: none. Output: player's total. Deals and handles hitting.
    public static int playerHand() {
        int c1 = random(10), c2 = random(10);
        int sum = c1 + c2;
        System.out.printf("%-10s%3d%n%-10s%3d%n%-10s%3d%n", "Card 1", c1, "Card 2", c2, "Total", sum);
        for (int n = 3; sum < MAX; n++) {
            System.out.print("1 - Hit\n2 - Stand\nSelection: ");
            if (console.nextInt() != 1) {
                break;
            }
            int c = random(10);
            sum += c;
            System.out.printf("%-10s%3d%n%-10s%3d%n", "Card " + n, c, "Total", sum);
        }
        return sum;
    }

    // Input: both totals. Output: none. Shows a table and the result.
    public static void report(int player, int computer) {
        System.out.println("PLAYER\tCOMPUTER");
        System.out.println(player + "\t" + computer);
        if (player > MAX) {
            System.out.println("Result: LOSS (bust)");
        } else if (computer > MAX) {
            System.out.println("Result: WIN (computer bust)");
        } else if (player > computer) {
            System.out.println("Result: WIN");
        } else if (player == computer) {
            System.out.println("Result: TIE");
        } else {
            System.out.println("Result: LOSS");
        }
    }
}
