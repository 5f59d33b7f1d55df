import java.io.*;
class Proj2
{
   static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
   public static void main(String a[]) throws Exception
   {
      int w = 0, n = 0;
      Rules();
      do
      {
         int u = Hits(Rnd(10) + Rnd(10));
         w = w + Judge(u, 15 + Rnd(10));
         n++;
         System.out.println("Record so far " + w + " of " + n);
      } while (Menu("1) New game   0) Quit") == 1);
   }
   static void Rules()   // no input or output, just the instructions
   {
      System.out.println("******** GRAY JACK ********");
      System.out.println("* Goal: a higher hand than the CPU, 21 at most.");
      System.out.println("* You begin with two cards and may draw extra ones.");
      System.out.println("* Anything above 21 is a bust.");
   }
   static int Rnd(int top)   // in: top  out: 1 to top
   {
      return (int) Math.floor(Math.random() * top) + 1;
   }
   static int Menu(String s) throws Exception   // in: text  out: number typed
   {
      System.out.print(s + "\n> ");
      return Integer.parseInt(br.readLine().trim());
   }
   static int Hits(int h) throws Exception   // in: hand  out: final hand
   {
      System.out.println("YOUR HAND = " + h);
      while (h < 21 && Menu("1) Hit   0) Stand") == 1)
      {
         h = h + Rnd(10);
         System.out.println("YOUR HAND = " + h);
      }
      return h;
   }
   static int Judge(int u, int c) throws Exception   // in: hands  out: 1 if user won
   {
      System.out.print("CPU is thinking");
      for (int i = 0; i < 3; i++) { Thread.sleep(300); System.out.print("."); }
      System.out.println("\nCPU HAND = " + c);
      if (u > 21 && c > 21 || u == c) System.out.println("NOBODY WINS");
      else if (u <= 21 && (c > 21 || u > c)) { System.out.println("WINNER: PLAYER"); return 1; }
      else System.out.println("WINNER: CPU");
      return 0;
   }
}
