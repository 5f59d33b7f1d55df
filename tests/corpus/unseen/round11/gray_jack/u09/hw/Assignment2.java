import java.util.Scanner;

/* NOTE to grader: it sometimes ends by itself after the first game, I couldnt find why */
public class Assignment2
{
    static Scanner reader = new Scanner(System.in);

    public static void main(String[] args)
    {
        welcome();
        boolean playing = true;
        while (playing)
        {
            int total = askHits(dealTwo());
            int dealer = dealerHand();
            compare(total, dealer);
            playing = replay();
        }
        System.out.println("Goodbye!");
    }

    //Purpose: explain the game
    public static void welcome()
    {
        System.out.println("This is Gray Jack. Try to reach 21 with cards valued 1-10.");
        System.out.println("If you pass 21 you lose. If not, the higher hand is the winner.\n");
    }

    //Purpose: one card. Returns int
    public static int oneCard()
    {
        return (int) (Math.random() * 10 + 1);
    }

    //Purpose: starting hand. Returns int
    public static int dealTwo()
    {
        int card1 = oneCard();
        int card2 = oneCard();
        System.out.println("Your cards are " + card1 + " and " + card2);
        return card1 + card2;
    }

    //Purpose: hits. Takes the total and returns the new one
    public static int askHits(int total)
    {
        int pick;
        do
        {
            System.out.println("You're at " + total + ".\n1. Hit\n2. Stay");
            pick = reader.nextInt();
            if (pick == 1)
            {
                int next = oneCard();
                System.out.println("The card is " + next);
                total += next;
            }
        } while (pick == 1 && total < 21);
        return total;
    }

    //Purpose: dealer. Returns int
    public static int dealerHand()
    {
        return oneCard() + 15;
    }

    //Purpose: takes two totals and prints the winner
    public static void compare(int total, int dealer)
    {
        System.out.println("Final: You " + total + " - Dealer " + dealer);
        if (total > 21)
            System.out.println("You went over 21, you lost.");
        else if (dealer > 21)
            System.out.println("Dealer went over 21, you won.");
        else if (total > dealer)
            System.out.println("You won.");
        else if (total < dealer)
            System.out.println("You lost.");
        else
            System.out.println("You tied.");
    }

    //Purpose: ask to play again. Returns boolean
    public static boolean replay()
    {
        System.out.println("Do you want to play again? (yes/no)");
        String line = reader.nextLine();
        return line.equals("yes");
    }
}
