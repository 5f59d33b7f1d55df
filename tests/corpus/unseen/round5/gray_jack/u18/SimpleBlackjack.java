import java.util.Scanner;
public class SimpleBlackjack {
    // makes a card from 1 to 10
    public static int newCard() {
        return 1 + (int) (10 * Math.random());
    }

    public static int showCard(String who) {
        int c = newCard();
        System.out.println(who+" a "+c);
        return c;
    }

    public static boolean isBust(int n) {
        return n > 21;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int d = showCard("Dealer gets");
        int p = showCard("You get") + showCard("You get");
        while (!isBust(p)) {
            System.out.println("Sum is "+p+". H to hit, S to stay:");
            if (!in.next().equals("H")) {
                break;
            }
            p += showCard("You get");
        }
        if (isBust(p)) {
            System.out.println("Sum is "+p+". BUSTED");
        }
        else {
            while (d < 17) {
                d += showCard("Dealer gets");
            }
            System.out.println("Dealer sum is "+d);
            if (isBust(d) || p > d) {
                System.out.println("Player is the winner");
            }
            else if (p == d) {
                System.out.println("Push");
            }
            else {
                System.out.println("Dealer is the winner");
            }
        }
    }

}
