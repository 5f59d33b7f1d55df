import java.util.Random;
import java.util.Scanner;

public class BJ {
    static int p;
    static int d;
    static Random r = new Random();
    static Scanner s = new Scanner(System.in);

    public static void main(String[] args) {
        start();
        player();
        dealer();
        end();
    }

    static void start() {
        d = r.nextInt(10) + 1;
        int a = r.nextInt(10) + 1;
        int b = r.nextInt(10) + 1;
        p = a + b;
        System.out.println("you were dealt " + a + " & " + b);
        System.out.println("total = " + p);
    }

    static void player() {
        while (p < 21) {
            System.out.println("hit? y/n");
            if (s.next().charAt(0) != 'y') break;
            int a = r.nextInt(10) + 1;
            p += a;
            System.out.println("you were dealt " + a);
            System.out.println("total = " + p);
        }
    }

    static void dealer() {
        System.out.println("dealers turn");
        while (d < 16) {
            d += r.nextInt(10) + 1;
        }
        System.out.println("total = " + d);
    }

    static void end() {
        if (p > 21) System.out.println("you bust, you lose");
        else if (d > 21 || p > d) System.out.println("dealer bust, you win");
        else if (p == d) System.out.println("tie");
        else System.out.println("you lose");
    }
}
