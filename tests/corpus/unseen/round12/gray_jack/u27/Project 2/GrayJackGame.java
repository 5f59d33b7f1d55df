import java.util.Scanner;

public class GrayJackGame
{
    static Scanner userInput = new Scanner(System.in);

    /* Purpose: shows the menu until Quit is picked */
    public static void main(String[] args)
    {
        showTheRules();
        while (menuSaysPlay())
        {
            int usersPoints = dealToUser();
            usersPoints = letUserHit(usersPoints);
            int dealersPoints = dealToDealer();
            showWhoWon(usersPoints, dealersPoints);
        }
        System.out.println("Have a wonderful day!");
    }

    /* Purpose: rules.  Input: none.  Output: none */
    public static void showTheRules()
    {
        System.out.println("Hello and welcome to my Gray Jack program!");
        System.out.println("You will get two cards, and each is a number from 1 to 10.");
        System.out.println("You win if you are closer to 21 than the dealer, or if the dealer busts.");
        System.out.println("You lose if you bust by going over 21. Have fun!");
    }

    /* Purpose: menu.  Input: none.  Output: true to play */
    public static boolean menuSaysPlay()
    {
        System.out.println("\n   P - Play a hand\n   Q - Quit");
        System.out.print("Please make a selection: ");
        String pick = "";
        while (!pick.equals("P") && !pick.equals("Q"))
            pick = userInput.nextLine().trim().toUpperCase();
        return pick.equals("P");
    }

    /* Purpose: make a card.  Input: none.  Output: the card */
    public static int makeACard()
    {
        double decimal = Math.random();
        decimal = decimal * 10;
        int whole = (int) decimal;
        whole++;
        return whole;
    }

    /* Purpose: first cards.  Input: none.  Output: points */
    public static int dealToUser()
    {
        int cardNumberOne = makeACard();
        int cardNumberTwo = makeACard();
        System.out.println("Your 1st card is a(n) " + cardNumberOne + " and your 2nd card is a(n) " + cardNumberTwo + "!");
        return cardNumberOne + cardNumberTwo;
    }

    /* Purpose: hits.  Input: points.  Output: new points */
    public static int letUserHit(int points)
    {
        String pick = "";
        while (points < 21 && !pick.equals("S"))
        {
            System.out.println("So far you have " + points + " point(s).\n   H - Hit\n   S - Stay");
            System.out.print("Please make a selection: ");
            pick = "";
            while (!pick.equals("H") && !pick.equals("S"))
                pick = userInput.nextLine().trim().toUpperCase();
            if (pick.equals("H"))
            {
                int nextCard = makeACard();
                System.out.println("Your next card is a(n) " + nextCard + "!");
                points = points + nextCard;
            }
        }
        return points;
    }

    /* Purpose: dealer's hand.  Input: none.  Output: points */
    public static int dealToDealer()
    {
        System.out.print("The dealer starts at 15. Hit ENTER to flip the dealer's card...");
        userInput.nextLine();
        int flipped = makeACard();
        System.out.println("The dealer flipped a(n) " + flipped + "!");
        return 15 + flipped;
    }

    /* Purpose: results.  Input: both points.  Output: none */
    public static void showWhoWon(int user, int dealer)
    {
        System.out.println("You have " + user + " point(s) and the dealer has " + dealer + " point(s).");
        if (user > 21 && dealer > 21) System.out.println("You both busted, so it is a tie!");
        else if (user > 21) System.out.println("Oh no, you busted! The dealer wins!");
        else if (dealer > 21) System.out.println("The dealer busted! You win!");
        else if (user > dealer) System.out.println("Great job, you win!");
        else if (user < dealer) System.out.println("Oh no, the dealer wins!");
        else System.out.println("It is a tie!");
    }
}
