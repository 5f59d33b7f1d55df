import java.util.Scanner;

public class Blackjack2 {
    public static void main(String[] args) {
        Scanner keys = new Scanner(System.in);
        int[] deck = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10};
        int first = deck[(int) (Math.random() * deck.length)];
        int points = first;
        int dealerPoints = 0;
        System.out.println("BLACKJACK");
        System.out.println("Your card: " + first);

        while (points < 21) {
            System.out.println("You have " + points + " points. Hit or Stay?");
            String answer = keys.next();
            if (answer.equals("Hit") || answer.equals("hit")) {
                int c = deck[(int) (Math.random() * deck.length)];
                System.out.println("Your card: " + c);
                points += c;
            }
            if (answer == "Stay" || answer == "stay") {
                while (dealerPoints < 17) {
                    dealerPoints += deck[(int) (Math.random() * deck.length)];
                }
                System.out.println("Dealer has " + dealerPoints + " points.");
                if (dealerPoints > 21 || points > dealerPoints) {
                    System.out.println("You Win!");
                } else {
                    System.out.println("You Lose!");
                }
                return;
            }
        }
        if (points == 21) {
            System.out.println("21! You Win!");
        } else {
            System.out.println(points + " is a bust. You Lose!");
        }
    }
}
