package com.student;
import java.util.*;
public class CardGame {
  static int draw() {
    Random g = new Random();
    return Math.min(g.nextInt(13) + 1, 10);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    String again = "y";
    while (again.equalsIgnoreCase("y")) {
      int c1 = draw(), c2 = draw();
      int p = c1 + c2;
      System.out.println("First cards: "+c1+", "+c2);
      System.out.println("Total: "+p);
      while (p < 21) {
        System.out.print("Another card? (y/n): ");
        if (!in.next().equalsIgnoreCase("y")) {
          break;
        }
        int c = draw();
        p += c;
        System.out.println("Card: "+c);
        System.out.println("Total: "+p);
      }
      if (p > 21) {
        System.out.println("Bust.");
      }
      else {
        int d = 0;
        System.out.println("-- Dealer --");
        while (d < 17) {
          d += draw();
        }
        System.out.println("Total: "+d);
        if (d > 21 || p > d) {
          System.out.println("Player wins");
        }
        else if (p == d) {
          System.out.println("Push");
        }
        else {
          System.out.println("House wins");
        }
      }
      System.out.print("Play again? (y/n): ");
      again = in.next();
    }
  }

}
