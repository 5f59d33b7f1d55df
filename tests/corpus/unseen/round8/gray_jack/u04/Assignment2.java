import java.util.Scanner;

public class Assignment2 {

  static Scanner reader = new Scanner(System.in);

  public static void main(String[] args) {
    instructions();
    String again = "yes";
    while (again.equalsIgnoreCase("yes")) {
      int score = startingHand();
      score = hitLoop(score);
      int cpu = cpuHand();
      printWinner(score, cpu);
      System.out.println("Play again? Type yes or no");
      again = reader.nextLine();
    }
  }

  /* This method prints out the instructions. */
  public static void instructions() {
    System.out.println("This is Gray Jack. The object is to have more points than the computer,");
    System.out.println("but no more than 21. You recieve two cards and can hit for more.");
    System.out.println();
  }

  /* This method makes the first two cards and returns them added together. */
  public static int startingHand() {
    int card1 = (int) (Math.random() * 10 + 1);
    int card2 = (int) (Math.random() * 10 + 1);
    System.out.println("First card is " + card1);
    System.out.println("Second card is " + card2);
    return card1 + card2;
  }

  /* This method takes the score and adds hits until they stand or bust. Returns the new score. */
  public static int hitLoop(int score) {
    boolean done = false;
    while (!done && score <= 21) {
      System.out.println("Your score is " + score + ". Hit or stand?");
      String choice = reader.nextLine().toLowerCase();
      if (choice.equals("hit")) {
        int card3 = (int) (Math.random() * 10 + 1);
        System.out.println("Next card is " + card3);
        score += card3;
      }
      if (choice.equals("stand"))
        done = true;
    }
    return score;
  }

  /* This method returns the computers score. */
  public static int cpuHand() {
    return 15 + (int) (Math.random() * 10 + 1);
  }

  /* This method takes both scores and prints the winner. */
  public static void printWinner(int score, int cpu) {
    System.out.println("You finished with " + score);
    System.out.println("Computer finished with " + cpu);
    if (score > 21) {
      System.out.println("You went over. You lose.");
    } else if (cpu > 21) {
      System.out.println("Computer went over. You win.");
    } else if (score > cpu) {
      System.out.println("You win.");
    } else if (cpu > score) {
      System.out.println("You lose.");
    }
  }
}
