import java.util.Scanner;

public class GrayJackGame
{
    static final int LIMIT = 21;
    static final int BASE = 15;
    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args)
    {
        if (confirm("Do you need to see the rules?"))
            explain();
        do
        {
            int player = takeTurn(drawCard(), drawCard());
            settle(player);
        } while (confirm("Would you like to stay at the table for a new game?"));
    }

    // Input: none. Output: none. Purpose: teach the game.
    static void explain()
    {
        System.out.println("Two cards are dealt to you and each hit adds another.");
        System.out.println("Exactly 21 wins on the spot, and more than 21 loses.");
        System.out.println("If you stop early, you must be above the dealer.");
    }

    // Input: prompt. Output: true for Y. Purpose: yes/no questions.
    static boolean confirm(String prompt)
    {
        System.out.print(prompt + " Y or N: ");
        return keyboard.nextLine().equalsIgnoreCase("Y");
    }

    // Input: none. Output: 1-10. Purpose: make a card.
    static int drawCard()
    {
        return (int) (Math.random() * 10) + 1;
    }

    // Input: two cards. Output: points. Purpose: run the hits.
    static int takeTurn(int first, int second)
    {
        int points = first + second;
        System.out.println("Card 1 is " + first + ", card 2 is " + second + ". You hold " + points + " points.");
        while (points < LIMIT && confirm("Take a hit?"))
        {
            int extra = drawCard();
            points += extra;
            System.out.println("Next card is " + extra + ". You hold " + points + " points.");
        }
        return points;
    }

    // Input: points. Output: none. Purpose: dealer plays and the winner is shown.
    static void settle(int player)
    {
        if (player == LIMIT) System.out.println("Gray Jack! You are the winner.");
        else if (player > LIMIT) System.out.println("You exceeded 21 and lost this round.");
        else
        {
            int dealer = BASE + drawCard();
            System.out.println("The dealer holds " + dealer + " points.");
            if (dealer > LIMIT || player > dealer) System.out.println("You are the winner.");
            else if (player == dealer) System.out.println("Neither side wins, it is a tie.");
            else System.out.println("The dealer is the winner.");
        }
    }
}
