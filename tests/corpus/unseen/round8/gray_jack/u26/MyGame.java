import java.util.Scanner;

public class MyGame {
    static int card, player, dealer;
    static String word;
    static Scanner scnr = new Scanner(System.in);

    public static void main(String[] args) {
        step1();
        word = "yes";
        while (word.equals("yes")) {
            step2();
            step3();
            step4();
            step5();
            step6();
        }
    }

    //the rules
    public static void step1() {
        System.out.println("Directions: You want 21 or close to it. Over 21 loses. You have to do better than the dealer.");
    }

    //first cards
    public static void step2() {
        card = (int) (Math.random() * 10) + 1;
        System.out.println("Your 1st card: " + card);
        player = card;
        card = (int) (Math.random() * 10) + 1;
        System.out.println("Your 2nd card: " + card);
        player = player + card;
        System.out.println("All together: " + player);
    }

    //hitting
    public static void step3() {
        word = "hit";
        while (word.equals("hit") && player < 21) {
            System.out.println("hit or stay");
            word = scnr.next();
            if (word.equals("hit")) {
                card = (int) (Math.random() * 10) + 1;
                player = player + card;
                System.out.println("Your next card: " + card);
                System.out.println("All together: " + player);
            }
        }
    }

    //dealer goes
    public static void step4() {
        dealer = (int) (Math.random() * 10) + 15;
        System.out.println("The dealer got: " + dealer);
    }

    //who won
    public static void step5() {
        if (player <= 21 && (player > dealer || dealer > 21)) {
            System.out.println("You Win :D");
        } else if (player <= 21 && player == dealer) {
            System.out.println("Tie :|");
        } else {
            System.out.println("You Lose D:");
        }
    }

    //again
    public static void step6() {
        System.out.println("play again yes or no");
        word = scnr.next();
    }
}
