import java.util.*;
public class PigGame {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        Random r = new Random();
        int player = 0, computer = 0;
        while (player < 50 && computer < 50) {
            int turn = 0;
            String again = "y";
            while (again.equalsIgnoreCase("y")) {
                int die = r.nextInt(5) + 1;
                System.out.println("You rolled: " + die);
                if (die == 1) { turn = 0; System.out.println("You lose your turn!"); break; }
                turn += die;
                System.out.println("Your turn score is " + turn + ". If you hold you will have " + (player + turn) + " points.");
                System.out.print("Roll again? (y/n) ");
                again = s.next();
            }
            player += turn;
            System.out.println("Your total is " + player + " and the computer's total is " + computer);
            if (player >= 50) break;
            turn = 0;
            do {
                int die = r.nextInt(5) + 1;
                System.out.println("The computer rolled: " + die);
                if (die == 1) { turn = 0; System.out.println("The computer loses its turn!"); break; }
                turn += die;
            } while (turn < 20 && computer + turn < 50);
            if (turn > 0) System.out.println("The computer holds with " + turn);
            computer += turn;
            System.out.println("Your total is " + player + " and the computer's total is " + computer);
        }
        System.out.println(player >= 50 ? "YOU WIN!" : "THE COMPUTER WINS!");
    }
}
