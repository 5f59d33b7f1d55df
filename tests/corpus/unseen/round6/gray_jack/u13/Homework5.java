import java.util.Random;
import java.util.Scanner;

public class Homework5
{
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        Random generator = new Random();
        int total = 0;
        char playAgain = 'Y';

        while (playAgain == 'Y')
        {
            //deal everybody
            int dealerTotal = generator.nextInt(10) + 1 + generator.nextInt(10) + 1;
            int cardOne = generator.nextInt(10) + 1;
            int cardTwo = generator.nextInt(10) + 1;
            total = total + cardOne + cardTwo;
            System.out.println("Starting cards are " + cardOne + " and " + cardTwo + ". Player total: " + total);

            //hit loop
            while (total < 21)
            {
                System.out.print("Another card (Y/N)? ");
                if (scan.next().toUpperCase().charAt(0) == 'N')
                    break;
                int newCard = generator.nextInt(10) + 1;
                total = total + newCard;
                System.out.println("Card is " + newCard + ". Player total: " + total);
            }

            System.out.println("Dealer total: " + dealerTotal);
            if (total > 21)
                System.out.println("Player busted, the dealer is the winner.");
            else if (total > dealerTotal)
                System.out.println("The player is the winner.");
            else if (total < dealerTotal)
                System.out.println("The dealer is the winner.");
            else
                System.out.println("Tied.");

            System.out.print("New game (Y/N)? ");
            playAgain = scan.next().toUpperCase().charAt(0);
        }
        System.out.println("Goodbye");
    }
}
