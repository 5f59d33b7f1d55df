// T. Student
// guessing game, period 6
import java.util.*;

public class guesser {
public static void main(String[] args) {
    Scanner s = new Scanner(System.in);
        int num = new Random().nextInt(100) + 1;
  int lo = 1;
  int hi = 100;
    int t = 0;
    int g = 0;
    while (g != num) {
    System.out.println("1|=========================|100");
    System.out.println("Type your guess");
            g = s.nextInt();
    t++;
    if (g < 1 || g > 100) {
    System.out.println("Out of range!!");
        } else if (g < lo || g > hi) {
  System.out.println("Terrible guess, use the hints");
    } else if (g < num) {
            System.out.println("More than that");
    lo = g + 1;
    } else if (g > num) {
System.out.println("Less than that");
        hi = g - 1;
            }
}
        System.out.println("Winner winner! You used " + t + " guesses");
            }
}
