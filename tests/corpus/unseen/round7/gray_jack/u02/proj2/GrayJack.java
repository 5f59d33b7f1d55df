// CS0007 project 2
import java.io.*;

public class GrayJack
{
    static BufferedReader stdin = new BufferedReader(new InputStreamReader(System.in));

    // main - runs games until the person is done
    public static void main(String[] args) throws IOException
    {
        int mine, comp, outcome;
        boolean more = true;

        printRules();
        while (more)
        {
            mine = firstTwo();
            mine = doHits(mine);
            comp = 15 + oneToTen();
            outcome = compare(mine, comp);
            announce(outcome, mine, comp);
            more = saidYes("Another round (y/n)? ");
        }
        System.out.println("So long.");
    }

    // in: nothing   out: nothing
    // explains the game
    static void printRules()
    {
        System.out.println("~~~~~~~~~~ GRAY JACK ~~~~~~~~~~");
        System.out.println("You start with 2 cards worth 1 to 10 apiece.");
        System.out.println("Add cards to get nearer to 21 than the computer does.");
        System.out.println("Pass 21 and you bust, which is an automatic loss.");
    }

    // in: nothing   out: int from 1 to 10
    static int oneToTen()
    {
        return (int) (Math.random() * 10) + 1;
    }

    // in: nothing   out: sum of the two opening cards
    static int firstTwo()
    {
        int a = oneToTen();
        int b = oneToTen();
        System.out.println();
        System.out.println("Your cards: " + a + " " + b);
        return a + b;
    }

    // in: opening sum   out: sum after all the hits
    static int doHits(int sum) throws IOException
    {
        while (sum < 21 && saidYes("You're at " + sum + ". Hit (y/n)? "))
        {
            int c = oneToTen();
            sum += c;
            System.out.println("Next card: " + c);
        }
        if (sum == 21)
            System.out.println("GRAY JACK!");
        return sum;
    }

    // in: both sums   out: 1 person won, -1 computer won, 0 even
    static int compare(int p, int c)
    {
        if (p > 21) return -1;
        if (c > 21 || p > c) return 1;
        if (p == c) return 0;
        return -1;
    }

    // in: code from compare and both sums   out: nothing, just prints
    static void announce(int code, int p, int c)
    {
        System.out.println("You: " + p + (p > 21 ? " (bust)" : "") + "   Computer: " + c + (c > 21 ? " (bust)" : ""));
        if (code == 1)
            System.out.println("This round goes to you!");
        else if (code == -1)
            System.out.println("This round goes to the computer.");
        else
            System.out.println("Dead even, it's a tie.");
    }

    // in: a question   out: true if the answer starts with y
    static boolean saidYes(String q) throws IOException
    {
        System.out.print(q);
        return stdin.readLine().trim().toLowerCase().startsWith("y");
    }
}
