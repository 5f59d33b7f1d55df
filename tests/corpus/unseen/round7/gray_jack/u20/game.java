import java.util.Random;
import java.util.Scanner;

public class game {
    public static void main(String[] args) {
        Random ran = new Random();
        Scanner userIn = new Scanner(System.in);

        int firstCard = ran.nextInt(1000) + 1;
        int secondCard = ran.nextInt(10) + 1;
        int points = firstCard + secondCard;
        System.out.println("BLACK JACK");
        System.out.println("card one: " + firstCard);
        System.out.println("card two: " + secondCard);
        System.out.println("points: " + points);

        for (;;) {
            System.out.println("hit or stand?");
            String what = userIn.nextLine();
            if (what.equals("hit")) {
                points = points + ran.nextInt(10) + 1;
                System.out.println("points: " + points);
                if (points > 21) {
                    System.out.println("thats a bust, you lost");
                    break;
                }
            }
            if (what.equals("stand")) {
                int dealerPoints = ran.nextInt(21) + 1;
                System.out.println("dealer points: " + dealerPoints);
                if (points > 21) {
                    System.out.println("thats a bust, you lost");
                } else if (points > dealerPoints) {
                    System.out.println("you won");
                } else {
                    System.out.println("you lost");
                }
                break;
            }
        }
    }
}
