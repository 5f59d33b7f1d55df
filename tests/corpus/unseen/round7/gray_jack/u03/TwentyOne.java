import java.util.*;

public class TwentyOne
{
    static Scanner keyboard = new Scanner(System.in);
    static Random rng = new Random();

    public static void main(String[] args)
    {
        String again;
        do
        {
            int house = getCard() + getCard();
            int player = playerTurn();
            if (player > 21)
                System.out.println("You busted with " + player + "! The house wins.");
            else
                showdown(player, houseTurn(house));
            System.out.println("Deal again? (yes/no)");
            again = keyboard.next();
        } while (again.equalsIgnoreCase("yes"));
    }

    // jack queen king are all 10
    public static int getCard()
    {
        int c = rng.nextInt(13) + 1;
        if (c > 10)
            c = 10;
        return c;
    }

    public static int playerCard()
    {
        int c = getCard();
        if (c == 1)
        {
            System.out.println("You pulled an Ace! Should it count as 1 or 11?");
            if (keyboard.nextInt() == 11)
                c = 11;
        }
        else
            System.out.println("You pulled a " + c);
        return c;
    }

    public static int playerTurn()
    {
        int sum = playerCard() + playerCard();
        while (sum < 21)
        {
            System.out.println("You have " + sum + ". Do you want to hit or stay?");
            if (keyboard.next().equalsIgnoreCase("hit"))
                sum += playerCard();
            else
                break;
        }
        return sum;
    }

    public static int houseTurn(int sum)
    {
        while (sum <= 16)
        {
            System.out.println("The house hits on " + sum);
            sum += getCard();
        }
        return sum;
    }

    public static void showdown(int p, int h)
    {
        System.out.println("You " + p + " - House " + h);
        if (h > 21)
            System.out.println("The house busted, you win!");
        else if (p > h)
            System.out.println("You beat the house!");
        else if (p < h)
            System.out.println("The house wins.");
        else
            System.out.println("Push.");
    }
}
