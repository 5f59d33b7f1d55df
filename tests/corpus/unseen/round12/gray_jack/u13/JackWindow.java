import javax.swing.JOptionPane;

public class JackWindow
{
    // Main: loops the games
    public static void main(String[] args)
    {
        say("Gray Jack rules:\nYou get two cards from 1 to 10 and may take more.\nGet closer to 21 than the dealer, and do not go over.");
        do
        {
            int points = play(card(), card());
            int dealer = card() + 15;
            say("You: " + points + "\nDealer: " + dealer + "\n" + decide(points, dealer));
        }
        while (JOptionPane.showConfirmDialog(null, "Shall we play again?", "Gray Jack", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION);
        System.exit(0);
    }

    // Input: text. Output: none. Pops up a box.
    public static void say(String text)
    {
        JOptionPane.showMessageDialog(null, text);
    }

    // Input: none. Output: a card.
    public static int card()
    {
        return (int) (10 * Math.random() + 1);
    }

    // Input: two starting cards. Output: points after all hits.
    public static int play(int first, int second)
    {
        int points = first + second;
        say("Your cards are " + first + " and " + second + ".");
        while (points < 21)
        {
            String reply = JOptionPane.showInputDialog("You have " + points + " points. Type hit or stay.");
            if (reply == null || !reply.trim().equalsIgnoreCase("hit"))
                break;
            int extra = card();
            points = points + extra;
            say("You received a " + extra + ".");
        }
        return points;
    }

    // Input: both scores. Output: words saying who won.
    public static String decide(int points, int dealer)
    {
        if (points > 21)
            return "You went bust. The dealer wins.";
        if (dealer > 21 || points > dealer)
            return "You are the winner!";
        if (points == dealer)
            return "A tie!";
        return "The dealer wins.";
    }
}
