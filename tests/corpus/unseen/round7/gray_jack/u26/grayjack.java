import java.util.Scanner;
public class grayjack {
static int total = 0;
static int dealer;
static Scanner s = new Scanner(System.in);

// calls the other methods
public static void main(String[] args) {
  String answer = "y";
  rules();
  while (answer.equals("y")) {
    deal();
    hit();
    comp();
    end();
    System.out.println("play again? y/n");
    answer = s.next();
  }
}
// says the rules
public static void rules() {
  System.out.println("this is gray jack. try to get 21 or closer to it then the dealer.");
  System.out.println("you can take hits but if you get over 21 you lose");
}
// deals 2 cards
public static void deal() {
  int x = (int)(Math.random()*10)+1;
  int y = (int)(Math.random()*10)+1;
  total = total + x + y;
  System.out.println("you got " + x + " and " + y + ", total " + total);
}
// asks for hits
public static void hit() {
  while (total < 21) {
    System.out.println("hit? y/n");
    if (!s.next().equals("y")) return;
    int z = (int)(Math.random()*10)+1;
    total = total + z;
    System.out.println("you got " + z + ", total " + total);
  }
}
// dealers hand
public static void comp() {
  dealer = 15 + (int)(Math.random()*10)+1;
  System.out.println("dealer got " + dealer);
}
// who won
public static void end() {
  if (total > 21) System.out.println("bust!! you lose");
  else if (dealer > 21) System.out.println("dealer bust!! you win");
  else if (total == dealer) System.out.println("tie");
  else if (total > dealer) System.out.println("you win");
  else System.out.println("you lose");
}
}
