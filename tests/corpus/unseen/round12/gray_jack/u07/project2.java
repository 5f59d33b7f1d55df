import java.util.Scanner;
import java.util.Random;

class project2 {
  public static void main (String [] args) {
    Rules();
    boolean Playing = true;
    while (Playing == true) {
      int User = Deal();
      User = Hits(User);
      int Comp = Computer();
      Winner(User, Comp);
      Playing = Again();
    }
  } // end main


  public static void Rules() {
    // This method tells the rules. Nothing goes in or out.
    System.out.println("The object of this game is to have a higher hand than the computer");
    System.out.println("while not exceeding 21. Enter H for a hit and S to stand.");
  }

  public static int Card() {
    // This method makes one card and returns it.
    Random Gen = new Random();
    return 1 + Gen.nextInt(10);
  }

  public static int Deal() {
    // This method returns two cards added up.
    int One = Card(); int Two = Card();
    System.out.println("");
    System.out.println("YOUR HAND");
    System.out.println("Cards:");
    System.out.println(One);
    System.out.println(Two);
    System.out.println("Total:");
    System.out.println(One + Two);
    return One + Two;
  }

  public static int Hits(int Total) {
    // This method is given the total and returns it with the hits on it.
    String Choice = "H";
    while (Choice.equals("H") && Total < 21) {
      Scanner Keyboard = new Scanner(System.in);
      System.out.println("H or S");
      Choice = Keyboard.nextLine().toUpperCase();
      if (Choice.equals("H")) {
        int Next = Card();
        Total = Total + Next;
        System.out.println("Card:");
        System.out.println(Next);
        System.out.println("Total:");
        System.out.println(Total);
      }
    }
    return Total;
  }

  public static int Computer() {
    // This method returns what the computer has.
    int Total = 15 + Card();
    System.out.println("COMPUTER HAND");
    System.out.println("Total:");
    System.out.println(Total);
    return Total;
  }

  public static void Winner(int User, int Comp) {
    // This method is given both hands and prints who won.
    if (User > 21)
      System.out.println("You have exceeded 21. You have lost.");
    if (User <= 21 && Comp > 21)
      System.out.println("The computer has exceeded 21. You have won.");
    if (User <= 21 && Comp <= 21 && User > Comp)
      System.out.println("You have won.");
    if (User <= 21 && Comp <= 21 && User < Comp)
      System.out.println("You have lost.");
    if (User <= 21 && User == Comp)
      System.out.println("You have tied.");
  }

  public static boolean Again() {
    // This method returns true if they want to play more.
    Scanner Keyboard2 = new Scanner(System.in);
    System.out.println("Enter Y to play another hand or N to end");
    if (Keyboard2.nextLine().equalsIgnoreCase("Y")) return true;
    else return false;
  }
}
