import java.util.*;
public class zeroOne
{
   static int[] log = new int[40];
   static int[][] chart = new int[8][2];
   public static void main(String args[])
   {
      Scanner s = new Scanner(System.in);
      System.out.println("Tobiah Grenlow - period 5 - zero one game");
      System.out.println("Enter 0 or 1 (-1 leaves). If the computer called it you lose a point, else you get one. Play to 10 or -10.");
      int n = 3, score = 0;
      while (score != 10 && score != -10)
      {
         int where = log[n-3]*4 + log[n-2]*2 + log[n-1];
         int call = 1 - log[n-1];
         if (chart[where][0] > chart[where][1]) call = 0;
         if (chart[where][0] < chart[where][1]) call = 1;
         System.out.print("Go: ");
         int x = Integer.parseInt(s.nextLine().trim());
         if (x == -1) { System.out.println("Later!"); System.exit(0); }
         log[n] = x;
         n++;
         chart[where][x]++;
         score = call == x ? score - 1 : score + 1;
         System.out.println("Computer called " + call + ". You have " + score + " points.");
      }
      if (score == 10) System.out.println("You are the winner");
      else System.out.println("The computer is the winner");
   }
}
