import java.util.Scanner;

public class Driver {
    private static final Scanner KB = new Scanner(System.in);

    // Plays the games
    public static void main(String[] args) {
        displayIntro();
        for (int round = 1; round <= 3; round++) {
            int mine = doHits(startingCards());
            showWinner(mine, 15 + drawCard());
            System.out.print("Do you want to go again (Y/N)? ");
            if (KB.next().toUpperCase().equals("N")) break;
        }
        System.out.println("Thanks for playing my game");
    }

    // Displays the rules
    // @return nothing
    private static void displayIntro() {
        System.out.println("Here are the rules. You get two cards to start and can take hits after that.");
        System.out.println("You want more than the dealer but no more than 21.");
    }

    // Draws a card
    // @return the card
    private static int drawCard() {
        return (int) (Math.random() * 10) + 1;
    }

    // Deals the starting cards
    // @return the total
    private static int startingCards() {
        int c1 = drawCard();
        int c2 = drawCard();
        System.out.println("Your first card is " + c1 + " and your second card is " + c2);
        return c1 + c2;
    }

    // Does the hits
    // @param total the total before  @return the total after
    private static int doHits(int total) {
        int hitCard = drawCard();
        System.out.println("Your total is now " + total);
        while (total < 21) {
            System.out.print("Do you want to hit (Y/N)? ");
            if (KB.next().toUpperCase().equals("N")) break;
            total += hitCard;
            System.out.println("Your next card is " + hitCard);
            System.out.println("Your total is now " + total);
        }
        return total;
    }

    // Shows the winner
    // @param mine my total  @param dealers the dealer total
    private static void showWinner(int mine, int dealers) {
        System.out.println("The dealer's total is " + dealers);
        if (mine > 21) System.out.println("You went bust so the dealer won");
        else if (dealers > 21) System.out.println("The dealer went bust so you won");
        else if (mine > dealers) System.out.println("You won");
        else System.out.println("The dealer won");
    }
}
