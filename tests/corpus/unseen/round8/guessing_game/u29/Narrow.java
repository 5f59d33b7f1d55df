// Narrow.java
// The gap in the wall closes in on the hidden number each time you miss.
import java.io.*;

public class Narrow
{
  public static void main(String args[]) throws IOException
  {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    int hid = (int)(Math.random() * 100 + 1);
    int p = 1, q = 100, moves = 0, z = 0;
    System.out.println("Type numbers until you hit mine. It is in the gap.");
    while (z != hid)
    {
      String wall = "";
      for (int j = 1; j <= 100; j++)
        wall += (j < p || j > q) ? "X" : "_";
      System.out.println(wall);
      z = Integer.parseInt(br.readLine());
      moves++;
      if (z < 1 || z > 100)
        System.out.println("Invalid input, out of range");
      else if (z < p || z > q)
        System.out.println("Bad move, that is already walled off");
      else if (z != hid)
      {
        System.out.println("Wrong.");
        if (z < hid)
          p = z + 1;
        else
          q = z - 1;
      }
    }
    System.out.println("You won in " + moves + " moves");
  }
}
