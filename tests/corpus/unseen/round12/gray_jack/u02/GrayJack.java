import java.util.*;

public class GrayJack {

    //gives a random card from 1 to 10
    public static int getCard() {
        double r = Math.random();
        int card = (int) (r * 10);
        return card;
    }

    //the instructions
    public static void showHelp() {
        System.out.println("Welcome to Gray Jack! Here is how to play:");
        System.out.println(" - type hit to get a card, stay to keep what you have");
        System.out.println(" - beat the dealer without passing 21");
    }

    //deals two cards and sends back the total
    public static int startHand() {
        int c1 = getCard(), c2 = getCard();
        System.out.println("First card: " + c1);
        System.out.println("Second card: " + c2);
        return c1 + c2;
    }

    //takes the total and scanner, sends back the new total
    public static int playerTurn(int total, Scanner in) {
        System.out.println("Your total: " + total);
        boolean done = false;
        while (!done && total < 21) {
            System.out.println("hit or stay?");
            String s = in.nextLine();
            if (s.equalsIgnoreCase("hit")) {
                int c = getCard();
                total = total + c;
                System.out.println("New card: " + c);
                System.out.println("Your total: " + total);
            } else if (s.equalsIgnoreCase("stay")) {
                done = true;
            } else {
                System.out.println("I dont understand.");
            }
        }
        return total;
    }

    //takes the 2 totals and sends back a message
    public static String outcome(int you, int dealer) {
        if (you > 21) {
            return "BUST! Dealer wins.";
        } else if (dealer > 21) {
            return "Dealer busts! You win!";
        } else if (you == dealer) {
            return "Push.";
        } else if (you > dealer) {
            return "You win!";
        }
        return "Dealer wins.";
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        showHelp();
        String again;
        do {
            int you = playerTurn(startHand(), in);
            int dealer = getCard() + 15;
            System.out.println("Dealer total: " + dealer);
            System.out.println(outcome(you, dealer));
            System.out.println("Play again? yes/no");
            again = in.nextLine();
        } while (again.equalsIgnoreCase("yes"));
    }
}
