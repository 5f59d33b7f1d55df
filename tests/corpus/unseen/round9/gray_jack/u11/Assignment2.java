import java.util.Scanner;

public class Assignment2
{
    /* Main: follows the outline */
    public static void main (String [] args)
    {
        Scanner keyboard = new Scanner (System.in);
        String response = "yes";
        printInstructions ();
        while (response == "yes")
        {
            int points = openingHand ();
            points = moreCards (keyboard, points);
            int computer = 15 + pick ();
            System.out.println (outcome (points, computer));
            System.out.println ("Do you wish to play another game? Type yes or no.");
            response = keyboard.next ();
        }
        System.out.println ("Program finished.");
    }

    /* Input: none. Output: none. Purpose: instructions */
    private static void printInstructions ()
    {
        System.out.println ("In this game you collect cards valued one through ten. The object is to");
        System.out.println ("outscore the computer without exceeding 21. Exactly 21 is a Gray Jack.");
    }

    /* Input: none. Output: int. Purpose: one card */
    private static int pick ()
    {
        return (int) (10 * Math.random () + 1);
    }

    /* Input: none. Output: int. Purpose: first two cards */
    private static int openingHand ()
    {
        int first = pick (), second = pick ();
        System.out.println ("Your first card is a " + first + " and your second card is a " + second + ".");
        return first + second;
    }

    /* Input: scanner, points. Output: int. Purpose: hits */
    private static int moreCards (Scanner k, int points)
    {
        boolean done = false;
        while (!done)
        {
            System.out.println ("You have " + points + " points. Do you wish to hit? Type yes or no.");
            if (k.next ().charAt (0) == 'y')
            {
                int extra = pick ();
                System.out.println ("The card is a " + extra + ".");
                points += extra;
                done = points >= 21;
            }
            else
                done = true;
        }
        return points;
    }

    /* Input: both scores. Output: String. Purpose: decide the game */
    private static String outcome (int u, int c)
    {
        String s = "You finished with " + u + " and the computer finished with " + c + ". ";
        if (u > 21) return s + "You exceeded 21 and have lost.";
        if (c > 21) return s + "The computer exceeded 21, so you have won.";
        if (u == c) return s + "The game is tied.";
        return s + (u > c ? "You have won." : "You have lost.");
    }
}
