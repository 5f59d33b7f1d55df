// A. Student - guessing game for computer class
import java.util.*;

public class guessinggame {
public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
    int num = (int)(Math.random() * 100 + 1);
      int min = 1, max = 100;
    int tries = 0;
  while (true) {
  String bar = "";
        for (int i = 1; i <= 100; i++) {
    if (i >= min && i <= max) bar += "+";
            else bar += "-";
          }
    System.out.println(bar);
System.out.println("Make a guess");
      int g = Integer.parseInt(s.nextLine().trim());
      tries++;
   if (g < 1 || g > 100) {
   System.out.println("Thats not between 1 and 100");
        continue;
      }
        if (g == num) {
    break;
  }
    if (g < min || g > max) {
  System.out.println("Dumb guess! You should know better");
    }
          if (g < num) {
      System.out.println("too low");
          min = g + 1;
    } else {
System.out.println("too high");
        max = g - 1;
      }
        }
  if (tries == 1) System.out.println("Correct in 1 try");
      else System.out.println("Correct in " + tries + " tries");
    }
}
