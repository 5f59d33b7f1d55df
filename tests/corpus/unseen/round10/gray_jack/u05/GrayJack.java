import java.util.Scanner;

public class GrayJack {

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        displayRules();
        String answer = "Y";
        while (answer.equalsIgnoreCase("Y")) {
            int userHand = dealUser();
            userHand = takeHits(userHand, in);
            int computerHand = dealComputer();
            displayResult(userHand, computerHand);
            System.out.print("Play again (Y/N)? ");
            answer = in.next();
        }
    }

    public static void displayRules() {
        System.out.println("RULES");
        System.out.println("1. You are given two cards.");
        System.out.println("2. You may add cards to approach 21.");
        System.out.println("3. Exceeding 21 is a bust.");
        System.out.println("4. The higher hand that is not bust is the winner.");
    }

    public static int getNumber(int max) {
        return 1 + (int) (max * Math.random());
    }

    public static int dealUser() {
        int total = getNumber(10) + getNumber(10);
        System.out.println("Your two cards total " + total);
        return total;
    }

    public static int takeHits(int total, Scanner in) {
        while (total <= 21) {
            System.out.print("Hit (Y/N)? ");
            if (!in.next().equalsIgnoreCase("Y")) {
                break;
            }
            total += getNumber(10);
            System.out.println("Your new total is " + total);
        }
        return total;
    }

    public static int dealComputer() {
        return getNumber(10) + 15;
    }

    public static void displayResult(int u, int c) {
        System.out.println("Computer total is " + c);
        if (u > 21 && c > 21) {
            System.out.println("Both players bust. Tie game.");
        } else if (u > 21) {
            System.out.println("User busts. Computer is the winner.");
        } else if (c > 21) {
            System.out.println("Computer busts. User is the winner.");
        } else if (u > c) {
            System.out.println("User is the winner.");
        } else if (u < c) {
            System.out.println("Computer is the winner.");
        } else {
            System.out.println("Tie game.");
        }
    }
}
