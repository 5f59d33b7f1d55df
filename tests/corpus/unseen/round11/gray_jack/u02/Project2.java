import java.util.*;
public class Project2 {
    static Random gen = new Random();
    public static void main(String args[]) {
        Scanner s = new Scanner(System.in);
        intro();
        boolean go = true;
        while(go==true) {
            int mine = firstTwo();
            mine = hitting(mine, s);
            int his = 15 + pick();
            System.out.println("Dealer is holding " + his);
            System.out.println(winner(mine, his));
            go = again(s);
        }
    }
    /* tells how to play */
    static void intro() {
        System.out.println("~~ Gray Jack ~~");
        System.out.println("How to play: get closer to 21 then the dealer without going over.");
        System.out.println("Every card is between 1 and 10.");
    }
    /* picks a card from 1 to 10 and returns it */
    static int pick() {
        return gen.nextInt(10);
    }
    /* gives the player 2 cards, returns them added up */
    static int firstTwo() {
        int x = pick(), y = pick();
        System.out.println("Cards: " + x + ", " + y);
        return x+y;
    }
    /* takes the hand and the scanner, returns hand after the hits */
    static int hitting(int h, Scanner s) {
        System.out.println("You are holding " + h);
        while(h<21) {
            System.out.println("hit or stay?");
            String a = s.nextLine();
            if(!a.equalsIgnoreCase("hit")) break;
            int n = pick();
            h = h+n;
            System.out.println("Next card: " + n);
            System.out.println("You are holding " + h);
        }
        return h;
    }
    /* takes both hands, returns the message */
    static String winner(int p, int d) {
        if(p>21) return "Bust! You lose";
        else if(d>21 || p>d) return "You win";
        else if(p==d) return "Tie game";
        else return "You lose";
    }
    /* true if they want another game */
    static boolean again(Scanner s) {
        System.out.println("Again? yes or no");
        return s.nextLine().equalsIgnoreCase("yes");
    }
}
