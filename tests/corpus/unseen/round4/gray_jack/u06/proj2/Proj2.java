import java.util.Scanner;
public class Proj2 {
    Scanner key = new Scanner(System.in);

    public static void main(String[] args) {
        Proj2 g = new Proj2();
        if (g.ask("Need the rules first? Y/N") == 'Y') g.help();
        int n = 0;
        while (g.ask(n == 0 ? "Ready to play? Y/N" : "Play one more? Y/N") == 'Y') {
            System.out.println("----- Game " + (++n) + " -----");
            int u = g.user(g.roll(), g.roll());
            g.tell(u, g.roll() + 15);
        }
        System.out.println("Games played: " + n);
    }
    char ask(String p) {
        // shows prompt p and hands back the first letter typed
        System.out.println(p);
        return Character.toUpperCase(key.next().charAt(0));
    }
    void help() {
        // just prints
        System.out.println("The goal is a total of 21 or just under. Hit for more cards, stay when happy.\nIf you pass 21 you bust. Beat the computer's total to win.");
    }
    int roll() {
        // gives back one card
        return (int) (Math.random() * 1000) % 10 + 1;
    }
    int user(int x, int y) {
        // takes the first two cards, does the hits, gives back the total
        System.out.println("First card:\n" + x + "\nSecond card:\n" + y);
        int t = x + y;
        for (; t < 21; ) {
            System.out.println("Total:\n" + t);
            if (ask("Do you want to stay? Y/N") == 'Y') break;
            int c = roll();
            System.out.println("Next card:\n" + c);
            t = t + c;
        }
        return t;
    }
    void tell(int u, int c) {
        // takes both totals and prints the winner
        System.out.println("Your total:\n" + u + "\nComputer total:\n" + c);
        int a = u > 21 ? -1 : u, b = c > 21 ? 0 : c;
        System.out.println("Winner: " + (a > b ? "you" : a < b ? "computer" : "neither (tie)"));
    }
}
