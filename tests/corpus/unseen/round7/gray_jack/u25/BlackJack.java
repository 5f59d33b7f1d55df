import java.util.Scanner;

public class BlackJack {

    public static void main(String[] args) throws InterruptedException {
        Scanner kbd = new Scanner(System.in);
        int dealerScore = deal() + deal();
        int c1 = deal();
        int c2 = deal();
        int score = c1 + c2;

        System.out.println("Shuffling...");
        Thread.sleep(1000);
        System.out.println("You're dealt " + c1 + " and " + c2 + " (" + score + " total)");

        boolean standing = false;
        while (!standing && score < 21) {
            System.out.print("What now, Hit or Stand? ");
            switch (kbd.nextLine()) {
                case "Hit":
                case "hit":
                    int c = deal();
                    score += c;
                    System.out.println("You're dealt " + c + " (" + score + " total)");
                    break;
                default:
                    standing = true;
            }
        }

        if (score > 21) {
            System.out.println("Ouch, bust. Dealer takes it.");
        } else {
            System.out.println("Dealer starts on " + dealerScore);
            while (dealerScore < 17) {
                Thread.sleep(500);
                dealerScore += deal();
                System.out.println("Dealer hits, now on " + dealerScore);
            }
            if (dealerScore > 21) {
                System.out.println("Dealer went bust. You win!");
            } else if (dealerScore > score) {
                System.out.println("Dealer takes it.");
            } else if (dealerScore < score) {
                System.out.println("You win!");
            } else {
                System.out.println("Push, same score.");
            }
        }
    }

    static int deal() {
        int n = (int) (Math.random() * 13 + 1);
        if (n == 11 || n == 12 || n == 13) {
            n = 10;
        }
        return n;
    }
}
