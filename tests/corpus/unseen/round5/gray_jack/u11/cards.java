import java.util.Scanner;
public class cards {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int first = (int)(Math.random()*1000)+1;
    int second = (int)(Math.random()*10)+1;
    int total = first+second;
    System.out.println("Card one: "+first);
    System.out.println("Card two: "+second);
    System.out.println("Total: "+total);
    System.out.println("Draw again? y/n");
    String a = in.next();
    while(a.equals("y")) {
      int c = (int)(Math.random()*10)+1;
      total += c;
      System.out.println("New card: "+c);
      System.out.println("Total: "+total);
      if(total>21) {
        System.out.println("Bust");
        break;
      }
      System.out.println("Draw again? y/n");
      a = in.next();
    }
    if(total==21) {
      System.out.println("Blackjack!");
    }
    System.out.println("Game over");
  }

}
