import java.util.Scanner;

public class Game
{
    static Scanner scan = new Scanner(System.in);
    static int player;
    static int computer = 15 + (int)(Math.random() * 10 + 1);
    static int card;
    static boolean playing = true;

    // runs the game
    public static void main(String[] args)
    {
        rules();
        while(playing)
        {
            deal();
            hit();
            result();
            again();
        }
    }

    // tells the rules
    public static void rules()
    {
        System.out.println("You and the computer both try to get close to 21.");
        System.out.println("Going over 21 is a bust. The closer one wins.");
    }

    // makes a card and adds it
    public static void card()
    {
        card = (int)(Math.random() * 10 + 1);
        player += card;
        System.out.println("You drew: " + card);
    }

    // deals
    public static void deal()
    {
        player = 0;
        card();
        card();
    }

    // does the hitting
    public static void hit()
    {
        System.out.println("Your hand is now " + player);
        if(player >= 21) return;
        System.out.println("Another card? (true/false)");
        if(scan.nextBoolean())
        {
            card();
            hit();
        }
    }

    // says who won
    public static void result()
    {
        System.out.println("The computer's hand is " + computer);
        if(player > 21)
            System.out.println("You busted, the computer wins.");
        else if(computer > 21 || player > computer)
            System.out.println("You are the winner!");
        else if(player == computer)
            System.out.println("You tied.");
        else
            System.out.println("The computer is the winner.");
    }

    // asks to play again
    public static void again()
    {
        System.out.println("Play again? (true/false)");
        playing = scan.nextBoolean();
    }
}
