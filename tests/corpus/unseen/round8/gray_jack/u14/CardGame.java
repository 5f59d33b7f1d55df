import java.io.*;

public class CardGame
{
    static BufferedReader stdin = new BufferedReader(new InputStreamReader(System.in));

    //----------------------------------------
    // runs everything
    //----------------------------------------
    public static void main (String[] args) throws IOException
    {
        String reply;
        printRules();
        do
        {
            int points = userCards();
            points = offerHits(points);
            finish(points, number() + 15);
            System.out.println ("Shall we play another? (yes/no)");
            reply = stdin.readLine();
        }
        while (reply == "yes");
        System.out.println ("Good bye.");
    }

    //----------------------------------------
    // prints the rules
    //----------------------------------------
    static void printRules ()
    {
        System.out.println ("I will give you two cards and you may ask me for more.");
        System.out.println ("Whichever of us gets nearest 21 without going over is the winner.");
    }

    //----------------------------------------
    // returns a number from one to ten
    //----------------------------------------
    static int number ()
    {
        return (int) (Math.random() * 1000) % 10 + 1;
    }

    //----------------------------------------
    // returns the users opening points
    //----------------------------------------
    static int userCards ()
    {
        int i = number(), j = number();
        System.out.println ("Here are your cards: " + i + " & " + j);
        return i + j;
    }

    //----------------------------------------
    // accepts points, returns points with hits
    //----------------------------------------
    static int offerHits (int points) throws IOException
    {
        while (points < 21)
        {
            System.out.println ("You have " + points + ". Would you like a hit? (yes/no)");
            if (! stdin.readLine().startsWith("y"))
                return points;
            int k = number();
            System.out.println ("Here is a " + k);
            points += k;
        }
        return points;
    }

    //----------------------------------------
    // accepts both hands and names the winner
    //----------------------------------------
    static void finish (int you, int me)
    {
        System.out.println ("You have " + you + " and I have " + me + ".");
        if (you > 21)
            System.out.println ("That is a bust. I win.");
        else
            if (me > 21)
                System.out.println ("I busted. You win.");
            else
                if (you > me)
                    System.out.println ("You win.");
                else
                    if (you == me)
                        System.out.println ("We tied.");
                    else
                        System.out.println ("I win.");
    }
}
