import java.util.Scanner;

public class Project3 {

    /* main - repeats games until the user is done */
    public static void main(String[] args) {
        Scanner stdin = new Scanner(System.in);
        System.out.print("Need the instructions? (yes or no) ");
        if (stdin.nextLine().trim().toLowerCase().startsWith("y")) {
            instructions();
        }
        String more;
        do {
            int user = userTurn(stdin);
            System.out.println(judge(user));
            System.out.print("\nPlay again? (yes or no) ");
            more = stdin.nextLine().trim().toLowerCase();
        } while (more.startsWith("y"));
    }

    /* instructions - explains the game on screen */
    static void instructions() {
        System.out.println("The goal is to beat the computer without going past 21.");
        System.out.println("You are given two cards (1-10). Hit to add a card or stay to keep your hand.");
        System.out.println("Anyone past 21 is bust. The computer takes ties.");
    }

    /* roll - gives back a random number between low and high */
    static int roll(int low, int high) {
        return low + (int) (Math.random() * (high - low + 1));
    }

    /* userTurn - deals and lets the user hit, gives back the final count */
    static int userTurn(Scanner stdin) {
        int first = roll(1, 10);
        int second = roll(1, 10);
        int count = first + second;
        System.out.println("--------------------");
        System.out.println("Your cards:  " + first + "  " + second);
        System.out.println("Your count:  " + count);
        while (count < 21) {
            System.out.print("hit or stay? ");
            String word = stdin.nextLine().trim();
            if (word.equalsIgnoreCase("stay")) {
                return count;
            } else if (word.equalsIgnoreCase("hit")) {
                int next = roll(1, 10);
                count += next;
                System.out.println("Next card:   " + next);
                System.out.println("Your count:  " + count);
            } else {
                System.out.println("Please type the whole word.");
            }
        }
        return count;
    }

    /* judge - takes the user's count, deals the computer, gives back the message */
    static String judge(int user) {
        if (user > 21) {
            return "Bust! Computer wins.";
        }
        int computer = 15 + roll(1, 10);
        System.out.println("Computer's count:  " + computer);
        if (computer > 21) {
            return "The computer is bust, you win!";
        }
        if (user > computer) {
            return "Nice hand, you win!";
        }
        return "Computer wins.";
    }
}
