/*
 * H. Student
 * Number guessing with a bar made of characters and a star rating
 */
import java.util.*;

public class Guess
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int num = new Random().nextInt(100) + 1, low = 1, high = 100, used = 0, g = -1;
        System.out.println("Find my number from 1 to 100. Experts manage it in 7 guesses.");
        while (g != num)
        {
            for (int i = 1; i <= 100; i += 2)
                System.out.print(i + 1 >= low && i <= high ? '=' : 'x');
            System.out.print("\nAttempt " + (used + 1) + ": ");
            g = in.nextInt();
            used++;
            if (g <= 0 || g >= 101)
                System.out.println("ERROR - not a valid number for this game");
            else if (g < low)
                System.out.println("Pay attention! I already told you it's higher than " + (low - 1));
            else if (g > high)
                System.out.println("Pay attention! I already told you it's lower than " + (high + 1));
            else if (g < num)
            {
                System.out.println("Aim higher");
                low = g + 1;
            }
            else if (g > num)
            {
                System.out.println("Aim lower");
                high = g - 1;
            }
        }
        if (used == 1)
            System.out.println("You win, and with just 1 guess!");
        else
            System.out.println("You win, with " + used + " guesses!");
        System.out.println("Rating: " + (used <= 5 ? "3" : used <= 7 ? "2" : "0") + " stars out of 3");
    }
}
