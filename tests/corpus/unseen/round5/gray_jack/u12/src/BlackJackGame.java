import java.util.Scanner;
public class BlackJackGame {
    static Scanner in = new Scanner(System.in);
    static int mine, his;
    // random card
    static int deal() {
        return (int) (Math.random() * 10 + 1);
    }

    static void round() {
        int a = deal(), b = deal();
        mine = a + b;
        his = deal() + deal();
        System.out.println("Your hand: "+a+" "+b);
        System.out.println("Points: "+mine);
        while (mine < 21) {
            System.out.println("Hit or Stay?");
            if (!in.next().equalsIgnoreCase("hit")) {
                break;
            }
            int c = deal();
            mine += c;
            System.out.println("You pick up a "+c);
            System.out.println("Points: "+mine);
        }
    }

    public static void main(String[] args) {
        while (true) {
            round();
            if (mine > 21) {
                System.out.println("Oh no, you busted.");
                System.out.println("Try again? (yes/no)");
            }
            else {
                while (his <= 16) {
                    his += deal();
                }
                System.out.println("Dealer's points: "+his);
                if (his > 21 || mine > his) {
                    System.out.println("Congrats, you won!");
                }
                else if (his == mine) {
                    System.out.println("Push, nobody wins.");
                }
                else {
                    System.out.println("Sorry, you lost.");
                }
                System.out.println("Do you want to stay for another hand? (yes/no)");
            }
            if (!in.next().equalsIgnoreCase("yes")) {
                break;
            }
        }
    }

}
