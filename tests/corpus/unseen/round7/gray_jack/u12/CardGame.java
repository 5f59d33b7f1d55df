import java.util.Scanner;

public class CardGame
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int sum = 0;
        char c;

        do
        {
            int card = 1 + (int)(Math.random() * 10);
            sum = sum + card;
            System.out.println("Card drawn: " + card + "\tRunning total: " + sum);
            if (sum >= 21)
                break;
            System.out.print("Continue? Y/N ");
            c = in.next().charAt(0);
        }
        while (c == 'Y' || c == 'y');

        if (sum == 21)
            System.out.println("BLACKJACK! You win");
        else if (sum > 21)
            System.out.println("BUST");
        else
            System.out.println("You stopped " + (21 - sum) + " short of 21");
    }
}
