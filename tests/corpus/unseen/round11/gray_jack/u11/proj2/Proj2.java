import java.io.*;

public class Proj2 {
   static BufferedReader stdin = new BufferedReader(new InputStreamReader(System.in));

   //-----------------------------------------
   // main - the game loop
   //-----------------------------------------
   public static void main(String[] args) throws IOException {
      rules();
      do {
         int you = hitMe(hand());
         int pc = 15 + roll();
         tell(you, pc);
      } while (yes("One more game (y or n)? "));
   }

   //-----------------------------------------
   // rules - prints directions
   //-----------------------------------------
   static void rules() {
      System.out.println("Directions: you are dealt two numbers and may ask for more.");
      System.out.println("The one nearest to 21 without busting is the winner.");
   }

   //-----------------------------------------
   // yes - shows msg, returns true on y
   //-----------------------------------------
   static boolean yes(String msg) throws IOException {
      System.out.print(msg);
      return stdin.readLine().startsWith("y");
   }

   //-----------------------------------------
   // roll - returns 1..10
   //-----------------------------------------
   static int roll() {
      return (int)(Math.random()*100) % 10 + 1;
   }

   //-----------------------------------------
   // hand - returns two rolls added
   //-----------------------------------------
   static int hand() {
      int i = roll(), j = roll();
      System.out.println("Dealing... " + i + " ... " + j + "   Sum is " + (i+j));
      return i+j;
   }

   //-----------------------------------------
   // hitMe - gets sum, returns sum with hits
   //-----------------------------------------
   static int hitMe(int sum) throws IOException {
      while (sum < 21) {
         if (!yes("Take a hit (y or n)? ")) return sum;
         int k = roll();
         sum += k;
         System.out.println("Dealing... " + k + "   Sum is " + sum);
      }
      return sum;
   }

   //-----------------------------------------
   // tell - gets both sums, prints winner
   //-----------------------------------------
   static void tell(int you, int pc) {
      System.out.println("Computer's sum is " + pc);
      if (pc > 21)
         System.out.println("Computer busts, you are the winner!");
      else if (you > 21)
         System.out.println("You bust, computer is the winner.");
      else if (you > pc)
         System.out.println("You are the winner!");
      else if (pc > you)
         System.out.println("Computer is the winner.");
      else
         System.out.println("Tied.");
   }
}
