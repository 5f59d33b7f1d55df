/*  THIS IS THE ONE TO GRADE

    my test run:
    Game on. Cards 4 & 9 (13)
    Take a hit? yes
    Card 6 (19)
    Take a hit? no
    Computer (17)
    ==> you won
    Start a new game? no
*/
import java.util.Scanner;

public class GrayJackFinal {
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        method1();
        String ans = "yes";
        while (ans.equals("yes") || ans.equals("y")) {
            int n1 = method3();
            n1 = method4(n1);
            int n2 = method2() + 15;
            method5(n1, n2);
            System.out.print("Start a new game? ");
            ans = sc.next().toLowerCase();
        }
    }

    public static void method1() { //rules
        System.out.println("The rules are simple. Add cards to your hand to get near 21. Going over loses.");
        System.out.println("If you and the computer both stay under, the bigger hand wins. Answer with yes or no.");
    }

    public static int method2() { //random card
        return (int)(Math.random()*10)+1;
    }

    public static int method3() { //deals 2 cards returns sum
        int x = method2(); int y = method2();
        //System.out.println("DEBUG " + x);
        System.out.println("Game on. Cards " + x + " & " + y + " (" + (x+y) + ")");
        return x+y;
    }

    public static int method4(int n) { //hits, takes sum returns sum
        for (int i = 0; i < 100; i++) {
            if (n >= 21) { i = 100; }
            else {
                System.out.print("Take a hit? ");
                String z = sc.next().toLowerCase();
                if (z.equals("yes") || z.equals("y")) {
                    int x = method2(); n = n + x;
                    System.out.println("Card " + x + " (" + n + ")");
                } else { i = 100; }
            }
        }
        return n;
    }

    public static void method5(int n1, int n2) { //takes both sums prints winner
        System.out.println("Computer (" + n2 + ")");
        if (n1 > 21) System.out.println("==> you lost");
        else if (n1 == n2) System.out.println("==> tie");
        else if (n2 > n1 && n2 < 22) System.out.println("==> you lost");
        else System.out.println("==> you won");
    }
}
