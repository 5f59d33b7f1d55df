import java.io.*;

public class Homework1
{
   public static void main(String args[]) throws IOException
   {
      BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
      int moves[] = new int[50];
      int table[][] = new int[8][2];
      int n = 3;
      int score = 0;

      System.out.println("Homework 1, Binary Guesser");
      System.out.println("Author: kostby7    Lab: M 4pm");
      System.out.println("Enter a 0 or 1 each time. Score goes down if the computer guesses it, up if not.");
      System.out.println("Reach 10 to win, -10 to lose, or enter -1 to quit.");

      boolean playing = true;
      while(playing)
      {
         int row = Integer.parseInt("" + moves[n-3] + moves[n-2] + moves[n-1], 2);
         int guess = 0;
         if(table[row][1] > table[row][0] || (table[row][1] == table[row][0] && moves[n-1] == 0))
            guess = 1;

         System.out.print("SCORE " + score + " | your move: ");
         int move = Integer.parseInt(br.readLine().trim());
         if(move == -1)
         {
            System.out.println("Quitting the game.");
            return;
         }
         moves[n] = move;
         n++;
         table[row][move]++;
         System.out.println("The computer's guess: " + guess);
         if(guess == move) score--;
         else score++;
         if(score == 10 || score == -10) playing = false;
      }
      System.out.println("SCORE " + score + " | " + (score == 10 ? "Player wins" : "Computer wins"));
   }
}
