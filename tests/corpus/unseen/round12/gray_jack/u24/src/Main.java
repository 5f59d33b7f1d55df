import java.util.Random;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        Random r = new Random();
        boolean run = true;
        while (run) {
            int p = loop(init(r), r, sc);
            int d = r.nextInt(10) + 16;
            System.out.println("dealer: " + d);
            System.out.println(check(p, d));
            System.out.print("restart (y/n): ");
            run = sc.next().equals("y");
        }
    }

    static int init(Random r) {
        int a = r.nextInt(10) + 1;
        int b = r.nextInt(10) + 1;
        System.out.println("cards: " + a + "," + b);
        return a + b;
    }

    static int loop(int p, Random r, Scanner sc) {
        System.out.println("player: " + p);
        while (p < 21) {
            System.out.print("h/s: ");
            if (sc.next().equals("s")) break;
            p += r.nextInt(10) + 1;
            System.out.println("player: " + p);
        }
        return p;
    }

    static String check(int p, int d) {
        return p > 21 ? "bust, dealer wins" : d > 21 || p > d ? "player wins" : p == d ? "push" : "dealer wins";
    }
}
