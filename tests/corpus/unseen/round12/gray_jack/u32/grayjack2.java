import java.util.Scanner;
import java.util.Random;
public class grayjack2
{
    public static void main(String[] args)
    {
        Scanner scan = new Scanner(System.in);
        Random random = new Random();
        rules();
        int player = random.nextInt(20) + 1;
            int dealer = random.nextInt(10) + 15;
        System.out.println("Your number is " + player);
        System.out.println("Would you like to hit or stand");
        String choice = scan.nextLine();
        while (choice == "hit")
        {
            player = player + random.nextInt(10) + 1;
        System.out.println("Your number is " + player);
            choice = scan.nextLine();
        }
        System.out.println("The dealers number is " + dealer);
            if (player > dealer)
            {
                System.out.println("Dealer busted you win");
            }
            if (player < dealer)
            {
                System.out.println("You lose");
            }
        System.out.println("Would you like to play again");
        String again = scan.nextLine();
        if (again == "yes")
        {
            // go back to top somehow
        }
    }
    public static void rules()
    {
        System.out.println("Try and get closer to 21 then the dealer. You can hit for more but if you go over 21 you bust");
    }
}
