import java.io.*;

public class Proj2 {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

    public static void main(String[] args) throws IOException {
        int me;
        int comp = compHand();
        String ans = "y";
        rules();
        while (ans.equals("y")) {
            me = pick() + pick();
            me = hitMe(me);
            whoWon(me, comp);
            System.out.print("Another game? y/n ");
            ans = br.readLine();
        }
        System.out.println("bye");
    }

    public static void rules() { // no input or output, prints rules
        System.out.println("The object is to get closer to 21 then the computer.");
        System.out.println("You get 2 cards and can hit for more, but over 21 and your out.");
    }

    public static int pick() { // outputs a number 1-10
        double d = Math.random() * 10;
        return (int) d + 1;
    }

    public static int compHand() { // outputs computers hand
        return 15 + pick();
    }

    public static int hitMe(int me) throws IOException { // inputs hand, outputs it after hits
        System.out.println("You have " + me);
        while (me < 21) {
            System.out.print("Hit? y/n ");
            if (!br.readLine().equals("y")) break;
            me += pick();
            System.out.println("You have " + me);
        }
        return me;
    }

    public static void whoWon(int me, int comp) { // inputs the hands, prints winner
        System.out.println("I have " + comp);
        if (me > 21) System.out.println("You went bust so I win");
        else if (comp > 21) System.out.println("I went bust so you win");
        else if (me > comp) System.out.println("You win");
        else if (me == comp) System.out.println("We tied");
        else System.out.println("I win");
    }
}
