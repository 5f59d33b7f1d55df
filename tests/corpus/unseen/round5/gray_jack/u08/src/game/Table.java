package game;
import java.util.Scanner;
public class Table {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    Deck deck = new Deck();
    Hand me = new Hand();
    Hand house = new Hand();
    house.add(deck.next());
    me.add(deck.next());
    me.add(deck.next());
    System.out.println("Player "+me);
    while (me.value() < 21) {
      System.out.println("Do you hit or stand?");
      if (!in.next().equalsIgnoreCase("hit")) {
        break;
      }
      me.add(deck.next());
      System.out.println("Player "+me);
    }
    if (me.value() > 21) {
      System.out.println("Busted!");
      return;
    }
    while (house.value() < 17) {
      house.add(deck.next());
    }
    System.out.println("Dealer "+house);
    if (house.value() > 21) {
      System.out.println("Busted!");
      System.out.println("You take the hand.");
    }
    else if (me.value() > house.value()) {
      System.out.println("You take the hand.");
    }
    else if (me.value() == house.value()) {
      System.out.println("Push.");
    }
    else {
      System.out.println("Dealer takes the hand.");
    }
  }

}
