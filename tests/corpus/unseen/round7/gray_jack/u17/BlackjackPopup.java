import javax.swing.JOptionPane;
import java.util.Random;

public class BlackjackPopup
{
   public static void main(String[] args)
   {
      Random generator = new Random();
      int comp1 = generator.nextInt(10) + 1;
      int comp2 = generator.nextInt(10) + 1;
      int user1 = generator.nextInt(10) + 1;
      int user2 = generator.nextInt(10) + 1;
      int compTotal = comp1 + comp2;
      int userTotal = user1 + user2;

      String answer = JOptionPane.showInputDialog("Your cards are " + user1 + " and " + user2
            + "\nTotal: " + userTotal + "\nWould you like a card? (y or n)");

      while (answer.equalsIgnoreCase("y"))
      {
         int newCard = generator.nextInt(10) + 1;
         userTotal += newCard;
         if (userTotal < 21)
            answer = JOptionPane.showInputDialog("Your new card is " + newCard
                  + "\nTotal: " + userTotal + "\nWould you like a card? (y or n)");
         else
         {
            JOptionPane.showMessageDialog(null, "Your new card is " + newCard + "\nTotal: " + userTotal);
            answer = "n";
         }
      }

      String msg = "Your total: " + userTotal + "\nComputer total: " + compTotal + "\n";
      if (userTotal > 21)
         msg += "You went over 21. You lose.";
      else if (userTotal > compTotal)
         msg += "You win!";
      else
         msg += "You lose.";
      JOptionPane.showMessageDialog(null, msg);
      System.exit(0);
   }
}
