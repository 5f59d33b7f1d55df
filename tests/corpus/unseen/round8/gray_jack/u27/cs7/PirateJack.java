import java.util.Scanner;

public class PirateJack
{
    Scanner ear = new Scanner(System.in);
    int gold = 100;

    public static void main(String[] args)
    {
        PirateJack p = new PirateJack();
        p.code();
        boolean quit = false;
        while(!quit)
        {
            int hand = p.haul(p.plunder(), p.plunder());
            p.duel(hand, p.plunder() + 15);
            quit = p.query("Do ye want to quit?");
        }
        System.out.println("Fair winds!");
    }

    public void code()
    {
        // the pirate code (rules)
        System.out.println("Ahoy! These be the rules: sail as close to 21 as ye can and outscore the Captain.");
        System.out.println("Go past 21 and ye lose. The gold is just for show.");
    }

    public int plunder()
    {
        // hands back a card between 1 and 10
        return (int)(Math.random() * 100) / 10 + 1;
    }

    public boolean query(String q)
    {
        // asks q and hands back the true or false they typed
        System.out.print(q + " (true/false) ");
        return ear.nextBoolean();
    }

    public int haul(int c1, int c2)
    {
        // starts from the 2 cards, hits till they stop, hands back the total
        int hand = c1 + c2;
        System.out.println("Ye drew " + c1 + " and " + c2 + ". Yer total be " + hand + ".");
        while(hand < 21)
        {
            if(query("Do ye want to stop here?") == true)
                break;
            int c = plunder();
            hand = hand + c;
            System.out.println("Ye drew " + c + ". Yer total be " + hand + ".");
        }
        return hand;
    }

    public void duel(int hand, int captain)
    {
        // takes the two totals and says who won
        System.out.println("The Captain holds " + captain + ".");
        if(hand > 21)
        {
            System.out.println("Overboard! Ye lose."); gold -= 10;
        }
        else if(captain > 21 || hand > captain)
        {
            System.out.println("Arr, the Captain loses! The treasure be yers!"); gold += 10;
        }
        else if(hand == captain)
            System.out.println("A tie, by thunder.");
        else
        {
            System.out.println("The Captain wins. Walk the plank!"); gold -= 10;
        }
        System.out.println("Gold: " + gold);
    }
}
