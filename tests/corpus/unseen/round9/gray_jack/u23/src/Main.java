import java.util.Scanner;

public class Main {
    static Scanner userInput = new Scanner(System.in);

    public static void main(String[] args) {
        rules();
        int again;
        do {
            int total = deal();
            hits(total);
            int dealerTotal = dealer();
            results(total, dealerTotal);
            System.out.println("Enter 1 for a new game, 0 to exit");
            again = Integer.parseInt(userInput.nextLine());
        } while (again != 0);
    }

    public static void rules() {
        System.out.println("RULES - get 21 or get closer to it than the dealer. If you go over you bust.");
    }

    // picks the number
    public static int number() {
        return (int) Math.ceil(Math.random() * 10);
    }

    public static int deal() {
        int x = number();
        int y = number();
        System.out.println("Your numbers: " + x + " and " + y);
        System.out.println("Your total: " + (x + y));
        return x + y;
    }

    public static int hits(int total) {
        while (total < 21) {
            System.out.println("Enter 1 to hit, 0 to stay");
            if (Integer.parseInt(userInput.nextLine()) == 0) {
                break;
            }
            int z = number();
            total = total + z;
            System.out.println("New number: " + z);
            System.out.println("Your total: " + total);
        }
        if (total > 21) {
            System.out.println("Bust!");
        }
        return total;
    }

    public static int dealer() {
        return 15 + number();
    }

    public static void results(int total, int dealerTotal) {
        System.out.println("Dealer total: " + dealerTotal);
        if (total > 21) {
            System.out.println("Dealer wins");
        } else if (dealerTotal > 21 || total > dealerTotal) {
            System.out.println("Player wins");
        } else if (total == dealerTotal) {
            System.out.println("Draw");
        } else {
            System.out.println("Dealer wins");
        }
    }
}
