// Lab 5 - while loops
import java.util.Random;
import java.util.Scanner;

public class Lab5 {
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        Random rand = new Random();

        // dealer goes first
        int dealerSum = 0;
        while (dealerSum < 16) {
            dealerSum += rand.nextInt(11) + 1;
        }

        // now the player
        int playerSum = rand.nextInt(11) + 1;
        System.out.println("Your first card is " + playerSum);
        System.out.print("Press 1 for another card or 0 to stop: ");
        int option = stdin.nextInt();
        while (option == 1) {
            int c = rand.nextInt(11) + 1;
            playerSum += c;
            System.out.println("You picked up " + c + ", sum is now " + playerSum);
            if (playerSum > 21) {
                break;
            }
            System.out.print("> ");
            option = stdin.nextInt();
        }

        System.out.println("Dealer sum is " + dealerSum);
        if (playerSum > dealerSum || dealerSum > 21) {
            System.out.println("YOU WON");
        } else if (playerSum == dealerSum) {
            System.out.println("DRAW");
        } else {
            System.out.println("YOU LOST");
        }
    }
}
