import java.io.*;
import java.util.*;

public class Proj2
{
    static Scanner console = new Scanner (System.in);

    public static void main (String [] args)
    {
        int hand, dealerHand;
        welcome ();
        do
        {
            hand = newHand ();
            takeHits (hand);
            dealerHand = 15 + nextCard ();
            results (hand, dealerHand);
            System.out.print ("Again (y or n)?  ");
        }
        while (console.next ().charAt (0) == 'y');
    }

    /* Pre: none.  Post: rules are on the screen */
    static void welcome ()
    {
        System.out.println ("Welcome!  Your aim is to outscore the dealer while staying at or under 21.");
        System.out.println ("A hit gives you one more card.");
    }

    /* Pre: none.  Post: returns 1..10 */
    static int nextCard ()
    {
        return (int) (Math.random () * 10.0) + 1;
    }

    /* Pre: none.  Post: returns two cards added */
    static int newHand ()
    {
        int x = nextCard (), y = nextCard ();
        System.out.println ("You are dealt " + x + " and " + y + ".  You have " + (x + y) + ".");
        return x + y;
    }

    /* Pre: hand is dealt.  Post: hand has the hits in it */
    static int takeHits (int hand)
    {
        while (hand < 21)
        {
            System.out.print ("Hit (y or n)?  ");
            if (console.next ().charAt (0) != 'y') break;
            int z = nextCard ();
            hand += z;
            System.out.println ("You are dealt " + z + ".  You have " + hand + ".");
        }
        return hand;
    }

    /* Pre: both hands done.  Post: winner is on the screen */
    static void results (int a, int b)
    {
        System.out.println ("Dealer has " + b + ".");
        if (a > 21)       System.out.println ("You bust.");
        else if (b > 21)  System.out.println ("Dealer busts, you win.");
        else if (a > b)   System.out.println ("You win.");
        else if (a == b)  System.out.println ("Tie.");
        else              System.out.println ("Dealer wins.");
    }
}
