import java.util.Scanner;

public class Gray
{
    static Scanner s = new Scanner(System.in);

    public static void main(String[] args)
    {
        int user;
        int computer = 15 + roll();
        int again = 1;
        info();
        while (again == 1)
        {
            user = userTurn(roll() + roll());
            show(user, computer);
            System.out.print("Enter 1 to play more or 2 to stop: ");
            again = s.nextInt();
        }
    }
    // Purpose: rules. Input: none. Output: none
    static void info()
    {
        System.out.println("In this game you draw cards to try and total 21.");
        System.out.println("If you exceed 21 you lose. Otherwise the larger total wins.");
    }
    // Purpose: card. Input: none. Output: int
    static int roll()
    {
        return (int) Math.ceil(Math.random() * 9.999999 + 0.0000001);
    }
    // Purpose: hits. Input: total. Output: total
    static int userTurn(int t)
    {
        System.out.println("Current hand: " + t);
        while (t < 21)
        {
            System.out.print("Enter 1 to hit or 2 to hold: ");
            if (s.nextInt() == 2) return t;
            t = t + roll();
            System.out.println("Current hand: " + t);
        }
        return t;
    }
    // Purpose: result. Input: totals. Output: none
    static void show(int u, int c)
    {
        System.out.println("Your " + u + " vs. the computer's " + c);
        if (u > 21 || (c <= 21 && c > u)) System.out.println("You lost this one.");
        else if (u == c) System.out.println("This one is a draw.");
        else System.out.println("You won this one.");
    }
}
