import java.util.Scanner;

public class FancyCards {

        static Scanner myObj = new Scanner(System.in);

    public static void main(String[] args) {
            banner();
        boolean stillPlaying = true;
        while (stillPlaying == true) {
            int myPoints = dealing();
                myPoints = hitting(myPoints);
            int botPoints = 15 + shuffle();
            ending(myPoints, botPoints);
            System.out.println("You want to play again. true or false?");
            stillPlaying = myObj.nextBoolean();
        }
    }

    /*
     * banner
     * the title and the rules
     */

    static void banner() {
        System.out.println("#############################");
        System.out.println("#     G R A Y   J A C K     #");
        System.out.println("#############################");
        System.out.println("Add up cards and try to land on 21. If you go past it you bust.");
        System.out.println("Stop whenever, then the bot goes and the closest one wins :)");
    }

    /*
     * shuffle
     * gives a number from 1 to 10
     */

    static int shuffle() {
        int n = 0;
        while (n == 0) { n = (int) (Math.random() * 11); }   // no zeros!
        return n;
    }

    /*
     * picture
     * takes a card, draws it, gives the same card back
     */

    static int picture(int n) {
        System.out.println("+----+");
        if (n == 10) System.out.println("| 10 |");
            else System.out.println("|  " + n + " |");
        System.out.println("+----+");
        return n;
    }

    /*
     * dealing
     * gives the points of two cards
     */

    static int dealing() {
        int p = picture(shuffle()) + picture(shuffle());
        System.out.println("Your points >>> " + p);
        return p;
    }

    /*
     * hitting
     * takes points and gives them back after the hits
     */

    static int hitting(int p) {
        boolean want = true;
        while (want == true && p != 21 && !(p > 21)) {
        System.out.println("You want a hit. true or false?");
        want = myObj.nextBoolean();
        if (want == true) {
            p = p + picture(shuffle());
            System.out.println("Your points >>> " + p);
        } else { }
        }
        return p;
    }

    /*
     * ending
     * takes both points and says the winner
     */

    static void ending(int p, int b) {
        System.out.println("Bot points >>> " + b);
        if (p > 21) { System.out.println("BUST :( the bot wins"); }
        else if (b > 21) { System.out.println("The bot went BUST :D you win"); }
        else if (p > b) { System.out.println(":D you win by " + (p - b) + " points"); }
        else if (b > p) { System.out.println(":( the bot wins by " + (b - p) + " points"); }
        else { System.out.println(":| tie"); }
    }
}
