import java.util.Scanner;

/*==========================================
   Programming Project #2
==========================================*/
public class TwentyOneGame {

    public static final int LIMIT = 21;
    public static final int BASE = 15;

    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        int intPlayer = 0;
        int intComputer = getComputerHand();
        String strReply = "yes";

        showInstructions();
        while (!strReply.equalsIgnoreCase("no")) {
            intPlayer = getPlayerHand();
            intPlayer = getHits(keyboard, intPlayer);
            showWinner(intPlayer, intComputer);
            System.out.print("Would you like to try your luck again? Please enter yes or no: ");
            strReply = keyboard.nextLine();
        }
        System.out.println("Have a nice day.");
    }

    //------------------------------------------
    // Purpose: instructions   Input: none   Output: none
    //------------------------------------------
    public static void showInstructions() {
        System.out.println("In this game you will recieve two cards. You may then ask for more.");
        System.out.println("The hand closest to 21 without going over is the winner.");
    }

    //------------------------------------------
    // Purpose: one card   Input: none   Output: int
    //------------------------------------------
    public static int getCard() {
        return (int) Math.ceil(Math.random() * 10);
    }

    //------------------------------------------
    // Purpose: computer's hand   Input: none   Output: int
    //------------------------------------------
    public static int getComputerHand() {
        return BASE + getCard();
    }

    //------------------------------------------
    // Purpose: first two cards   Input: none   Output: int
    //------------------------------------------
    public static int getPlayerHand() {
        int intA = getCard();
        int intB = getCard();
        System.out.println("You have recieved a(n) " + intA + " and a(n) " + intB + ".");
        return intA + intB;
    }

    //------------------------------------------
    // Purpose: hits   Input: Scanner, total   Output: int
    //------------------------------------------
    public static int getHits(Scanner keyboard, int intTotal) {
        while (intTotal < LIMIT) {
            System.out.print("Your current total is " + intTotal + ". Please enter hit or stand: ");
            if (keyboard.nextLine().equalsIgnoreCase("hit")) {
                int intNew = getCard();
                System.out.println("You have recieved a(n) " + intNew + ".");
                intTotal = intTotal + intNew;
            } else {
                break;
            }
        }
        return intTotal;
    }

    //------------------------------------------
    // Purpose: winner   Input: two totals   Output: none
    //------------------------------------------
    public static void showWinner(int intP, int intC) {
        System.out.println("Your final total is " + intP + ". The computer's final total is " + intC + ".");
        if (intP > LIMIT) System.out.println("Unfortunately you have busted and lost.");
        else if (intC > LIMIT) System.out.println("The computer has busted, so you have won.");
        else if (intP > intC) System.out.println("You have won.");
        else if (intP < intC) System.out.println("Unfortunately you have lost.");
        else System.out.println("The game is a draw.");
    }
}
