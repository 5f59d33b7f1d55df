import java.util.*;
public class test2 {
    static Scanner k = new Scanner(System.in);

    public static void main(String[] args) {
        info();
        String ans;
        do {
            int you = hit(get(2, 20));
            done(you, get(15, 25));
            System.out.print("type y to play more ");
            ans = k.nextLine();
        } while (ans.equals("y"));
    }

    //rules
    static void info() {
        System.out.println("the point of the game is get 21 or beat the computer, if you go over 21 you loose");
    }

    //random between a and b
    static int get(int a, int b) {
        return new Random().nextInt(b - a + 1) + a;
    }

    //adds hits to you and sends it back
    static int hit(int you) {
        System.out.println("your hand is " + you);
        int card = get(1, 10);
        while (you < 21) {
            System.out.print("type 1 to hit or 0 to stop ");
            if (k.nextInt() != 1) break;
            you += card;
            System.out.println("you hit a " + card + " your hand is " + you);
        }
        return you;
    }

    //compares you and pc
    static void done(int you, int pc) {
        System.out.println("computers hand is " + pc);
        if (you > 21) System.out.println("you went over, you loose");
        else if (pc > 21) System.out.println("computer went over, you win");
        else if (you > pc) System.out.println("you win");
        else if (you < pc) System.out.println("you loose");
        else System.out.println("its a tie");
    }
}
