import java.util.Scanner;

public class Prog2 {
    static Scanner kb = new Scanner(System.in);

    public static void main(String[] args) {
        int userHand, compHand;
        showRules();
        do {
            userHand = dealUser();
            takeHits(userHand);
            compHand = dealComp();
            showResult(userHand, compHand);
        } while (playAgain());
    }

    // Purpose: show rules. Input: none. Output: none.
    public static void showRules() {
        System.out.println("Try to reach 21 by taking hits. Going above 21 is a bust.");
        System.out.println("If neither side busts the larger hand wins.");
    }

    // Purpose: deal. Input: none. Output: the hand.
    public static int dealUser() {
        int c1 = (int)(Math.random()*10)+1;
        int c2 = (int)(Math.random()*10)+1;
        System.out.println("Card #1 = " + c1 + "   Card #2 = " + c2 + "   Hand = " + (c1+c2));
        return c1+c2;
    }

    // Purpose: hits. Input: the hand. Output: the hand.
    public static int takeHits(int userHand) {
        String a = "y";
        while (userHand < 21 && a.equals("y")) {
            System.out.print("Take a hit (y/n)? ");
            a = kb.next();
            if (a.equals("y")) {
                int c = (int)(Math.random()*10)+1;
                userHand += c;
                System.out.println("New card = " + c + "   Hand = " + userHand);
            }
        }
        return userHand;
    }

    // Purpose: computer hand. Input: none. Output: its hand.
    public static int dealComp() {
        int c = 15 + (int)(Math.random()*10)+1;
        System.out.println("Computer = " + c);
        return c;
    }

    // Purpose: tell winner. Input: two hands. Output: none.
    public static void showResult(int u, int c) {
        if (u > 21) System.out.println("User busts - computer wins");
        else if (c > 21) System.out.println("Computer busts - user wins");
        else if (u > c) System.out.println("User wins");
        else if (u < c) System.out.println("Computer wins");
        else System.out.println("Tie");
    }

    // Purpose: ask to repeat. Input: none. Output: true/false.
    public static boolean playAgain() {
        System.out.print("Play again (y/n)? ");
        return kb.next().equals("y");
    }
}
