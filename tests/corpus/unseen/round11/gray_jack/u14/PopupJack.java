import javax.swing.JOptionPane;

public class PopupJack
{
  public static void main(String[] args)
  {
    try
    {
      rulesBox();
      int button = JOptionPane.YES_OPTION;
      while (button == JOptionPane.YES_OPTION)
      {
        int player = hitBoxes(getCard(), getCard());
        int dealer = getCard() + 15;
        JOptionPane.showMessageDialog(null, "Your hand: " + player + "\nDealer's hand: " + dealer + "\n" + verdict(player, dealer));
        button = JOptionPane.showConfirmDialog(null, "Play again?", "Gray Jack", JOptionPane.YES_NO_OPTION);
      }
    }
    catch (Exception e)
    {
      // they pressed cancel
    }
    System.exit(0);
  }

  // Pops up the rules. Nothing in or out.
  public static void rulesBox()
  {
    JOptionPane.showMessageDialog(null, "Gray Jack rules\nYou receive two cards from 1 to 10 and can hit for extra ones.\nGet closer to 21 than the dealer does. Going over 21 is a bust.");
  }

  // Returns a random card.
  public static int getCard()
  {
    return (int) (Math.random() * 10) + 1;
  }

  // Takes the two starting cards, asks for hits, returns the final total.
  public static int hitBoxes(int c1, int c2)
  {
    int total = c1 + c2;
    String news = "Your cards are " + c1 + " and " + c2 + ".";
    while (total < 21)
    {
      String reply = JOptionPane.showInputDialog(news + "\nYour total is " + total + ".\nType hit or stay.");
      if (!reply.equalsIgnoreCase("hit"))
        return total;
      int c = getCard();
      total = total + c;
      news = "You picked up a " + c + ".";
    }
    JOptionPane.showMessageDialog(null, news + "\nYour total is " + total + ".");
    return total;
  }

  // Takes both totals, returns who won as a String.
  public static String verdict(int player, int dealer)
  {
    String s = "It is a tie.";
    if (player > 21) s = "You bust. You lose.";
    else if (dealer > 21) s = "Dealer busts. You win!";
    else if (player > dealer) s = "You win!";
    else if (player < dealer) s = "You lose.";
    return s;
  }
}
