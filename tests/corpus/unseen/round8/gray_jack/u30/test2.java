import java.util.*;

public class test2 {
    public static void main(String[] args) {
        System.out.println("GRAY JACK - get near 21, if you go over you bust, highest hand wins");
        boolean on = true;
        while (on) {
            int c = card();
            System.out.println("Your card is: " + c);
            c = hitting(c);
            int d = card() + card();
            System.out.println("DEBUG d=" + d);
            result(c, d);
            on = again();
        }
    }

    public static int card() {
        Random r = new Random();
        return r.nextInt(9) + 1;
    }

    public static int hitting(int c) {
        Scanner sc = new Scanner(System.in);
        System.out.println("Hit? (y/n)");
        while (sc.nextLine().equals("y")) {
            c = c + card();
            System.out.println("Now you have: " + c);
            System.out.println("Hit? (y/n)");
        }
        sc.close();
        return c;
    }

    public static void result(int c, int d) {
        System.out.println("Dealer has: " + d);
        if (c > d)
            System.out.println("Dealer busted! You win!");
        else if (c > 21)
            System.out.println("You busted!");
        else
            System.out.println("You lose!");
    }

    public static boolean again() {
        Scanner sc = new Scanner(System.in);
        System.out.println("Again? (y/n)");
        return sc.nextLine().equals("y");
    }
}
