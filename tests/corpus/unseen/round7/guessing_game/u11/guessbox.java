import javax.swing.JOptionPane;

public class guessbox
{
   public static void main(String[] args)
   {
      int comp = (int)(Math.random() * 100) + 1;
      int person = 0;
      int times = 0;

      while (person != comp)
      {
         person = Integer.parseInt(JOptionPane.showInputDialog("Type a number 1-100"));
         times++;
         if (person > 100)
            JOptionPane.showMessageDialog(null, "You can't go over 100!");
         else if (person > comp)
            JOptionPane.showMessageDialog(null, "Sorry, too high");
         else if (person < comp)
            JOptionPane.showMessageDialog(null, "Sorry, too low");
      }
      JOptionPane.showMessageDialog(null, "Yes, the number was " + comp + ".\nYou made " + times + " guesses.");
      System.exit(0);
   }
}
