/* Sample run:

   You’re showing 4 and 9. That’s 13.
   Hit me? y
   A 7. That’s 20.
   Hit me? n
   I’ve got 18.
   You beat me. Well played.
   Rematch? n
*/
import java.util.Scanner;

public class Homework {

    static Scanner keys = new Scanner(System.in);

    public static void main(String[] args) {
        greet();
        game();
        System.out.println("Suit yourself.");
    }

    // I introduce myself and the rules
    static void greet() {
        System.out.println("I’m the dealer. We each try to get close to 21 without going over.");
        System.out.println("You get two cards and as many hits as you like. Answer me with y or n.");
    }

    // one game, then calls itself if they want more
    static void game() {
        int a = draw(), b = draw();
        System.out.println("You’re showing " + a + " and " + b + ". That’s " + (a + b) + ".");
        System.out.println(talk(offer(a + b)));
        System.out.print("Rematch? ");
        if (keys.next().equalsIgnoreCase("y")) game();
    }

    // gives back 1 to 10
    static int draw() {
        return (int) Math.round(Math.random() * 10 + 0.5);
    }

    // recursion! takes the total so far and gives back the last total
    static int offer(int sofar) {
        if (sofar >= 21) return sofar;
        System.out.print("Hit me? ");
        if (!keys.next().equalsIgnoreCase("y")) return sofar;
        int c = draw();
        System.out.println("A " + c + ". That’s " + (sofar + c) + ".");
        return offer(sofar + c);
    }

    // true (and says so) if the total is over
    static boolean over(int total) {
        if (total > 21) System.out.println("That’s a bust!");
        return total > 21;
    }

    // takes their total, plays my hand, gives back what I say
    static String talk(int theirs) {
        if (over(theirs)) return "You didn’t win this one. I did.";
        int mine = 15 + draw();
        System.out.println("I’ve got " + mine + ".");
        if (over(mine) || theirs > mine) return "You beat me. Well played.";
        if (theirs == mine) return "We’re tied.";
        return "You didn’t win this one. I did.";
    }
}
