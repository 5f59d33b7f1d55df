import java.util.Scanner;
public class GJ {
    static int you, cpu;
    static boolean go = true;
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        rules();
        while (go) { deal(); hit(); computer(); winner(); again(); }
    }
    // rules
    static void rules() {
        System.out.println("Rules - take cards until you want to stop. Closest to 21 wins, above 21 busts.");
    }
    // deals the two cards
    static void deal() {
        int a = (int)(Math.random()*10)+1, b = (int)(Math.random()*10)+1;
        you = a + b;
        System.out.println("Cards: " + a + " " + b + "   Sum: " + you);
    }
    // does the hits
    static void hit() {
        while (you < 21) {
            System.out.print("(h)it (s)tay ");
            if (!sc.next().equals("h")) return;
            int a = (int)(Math.random()*10)+1;
            you += a;
            System.out.println("Card: " + a + "   Sum: " + you);
        }
    }
    // computers hand
    static void computer() {
        cpu = 15 + (int)(Math.random()*10)+1;
        System.out.println("Computer sum: " + cpu);
    }
    // finds the winner
    static void winner() {
        if (you > 21) System.out.println("Bust, computer wins");
        else if (cpu > 21) System.out.println("Computer bust, you win");
        else if (you > cpu) System.out.println("You win");
        else if (cpu > you) System.out.println("Computer wins");
    }
    // play again
    static void again() {
        System.out.print("again (y/n) ");
        go = sc.next().equals("y");
    }
}
