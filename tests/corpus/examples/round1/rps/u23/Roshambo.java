import java.util.*;
import java.util.concurrent.ThreadLocalRandom;

public class Roshambo {
    private static final List<String> HANDS = Arrays.asList("rock", "paper", "scissors");

    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        String more;
        do {
            int mine = 0, theirs = 0;
            while (Math.max(mine, theirs) < 3) {
                System.out.print("Pick one of " + HANDS + ": ");
                int h = HANDS.indexOf(scan.nextLine().trim().toLowerCase());
                if (h < 0) {
                    System.out.println("Hmm, check your spelling.");
                    continue;
                }
                int c = ThreadLocalRandom.current().nextInt(3);
                if (h == c) {
                    System.out.printf("You both picked %s. Draw.%n", HANDS.get(c));
                } else if (h == (c + 1) % 3) {
                    mine++;
                    System.out.printf("Your %s beats the computer's %s. You win!%n", HANDS.get(h), HANDS.get(c));
                } else {
                    theirs++;
                    System.out.printf("Your %s loses to the computer's %s. You lose!%n", HANDS.get(h), HANDS.get(c));
                }
                System.out.printf("Computer %d, You %d%n", theirs, mine);
            }
            System.out.println(mine == 3 ? "The match is yours!" : "The computer takes the match.");
            System.out.print("Rematch? (yes/no) ");
            more = scan.nextLine();
        } while (more.equalsIgnoreCase("yes"));
    }
}
