import java.util.Random;
import java.util.Scanner;

public class Blackjack {

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random rand = new Random();
        String again = "y";
        System.out.println("Get closer to 21 than the dealer to win. Don't go over or you bust!");
        while (again.equals("y")) {
            int card1 = rand.nextInt(10) + 1;
            int card2 = rand.nextInt(10) + 1;
            int total = card1 + card2;
            System.out.println("You got a " + card1 + " and a " + card2);
            System.out.println("Your total is " + total);
            System.out.print("Hit? (y/n) ");
            String hit = in.next();
            if (hit.equals("y")) {
                int card3 = rand.nextInt(10) + 1;
                total = total + card3;
                System.out.println("You got a " + card3);
                System.out.println("Your total is " + total);
            }
            int dealer = 15 + rand.nextInt(10) + 1;
            System.out.println("Dealer total is " + dealer);
            if (total > 21) {
                System.out.println("You busted, you lose");
            } else if (dealer > 21) {
                System.out.println("Dealer busted, you win");
            } else if (total > dealer) {
                System.out.println("You win");
            } else if (total < dealer) {
                System.out.println("You lose");
            } else {
                System.out.println("Its a tie");
            }
            System.out.print("Play again? (y/n) ");
            again = in.next();
        }
        in.close();
    }
}
