import java.util.*;

public class Roshambo {
    enum Move { ROCK, PAPER, SCISSORS }
    static Scanner in = new Scanner(System.in);

    static Move ask() {
        while (true) {
            System.out.print("Your move " + Arrays.toString(Move.values()) + ": ");
            try {
                return Move.valueOf(in.nextLine().trim().toUpperCase());
            } catch (IllegalArgumentException e) {
                System.out.println("Sorry, I don't recognise that.");
            }
        }
    }

    public static void main(String[] args) {
        System.out.print("Would you like to see the instructions? (yes/no) ");
        if (in.nextLine().startsWith("y"))
            System.out.println("Type your move. ROCK > SCISSORS > PAPER > ROCK. Win three rounds to win the match.");
        do {
            int a = 0, b = 0;
            while (a < 3 && b < 3) {
                Move me = ask();
                Move ai = Move.values()[new Random().nextInt(3)];
                int d = (me.ordinal() - ai.ordinal() + 3) % 3;
                if (d == 1) a++;
                if (d == 2) b++;
                String[] res = { "so neither of you scores", "so you take the round", "so the AI takes the round" };
                System.out.println("The AI answered your " + me + " with " + ai + ", " + res[d] + ".");
                System.out.printf("Human: %d/3   AI: %d/3%n", a, b);
            }
            System.out.println(a == 3 ? "You defeated the AI " + a + " to " + b + "!" : "You were defeated by the AI " + b + " to " + a + ".");
            System.out.print("Rematch? (yes/no) ");
        } while (in.nextLine().startsWith("y"));
    }
}
