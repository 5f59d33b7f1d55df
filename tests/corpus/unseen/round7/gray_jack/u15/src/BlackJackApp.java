import java.util.Random;
import java.util.Scanner;

public class BlackJackApp {

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int dealerHand = drawCard() + drawCard();
        int a = drawCard();
        int b = drawCard();
        int myHand = a + b;

        System.out.println("You got a " + a + " and a " + b + ". Your total is " + myHand);
        System.out.println("Type \"hit\" or \"stay\"");
        String action = input.nextLine();

        while (!action.equals("stay")) {
            if (action.equals("hit")) {
                int next = drawCard();
                myHand += next;
                System.out.println("You got a " + next + ". Your total is " + myHand);
                if (myHand > 21) {
                    System.out.println("You bust! Game over");
                    System.exit(0);
                }
                System.out.println("Type \"hit\" or \"stay\"");
                action = input.nextLine();
            }
        }

        while (dealerHand < 17) {
            dealerHand += drawCard();
        }
        System.out.println("Dealer total is " + dealerHand);

        if (dealerHand > 21 || myHand > dealerHand) {
            System.out.println("Dealer busts! You win");
        } else if (dealerHand == myHand) {
            System.out.println("Tie game");
        } else {
            System.out.println("Dealer wins! Game over");
        }
    }

    public static int drawCard() {
        Random r = new Random();
        return r.nextInt(9) + 1;
    }
}
