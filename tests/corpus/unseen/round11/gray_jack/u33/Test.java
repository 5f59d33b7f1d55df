import java.util.*;

public class Test {
    public static void main(String[] args) {
        Scanner x = new Scanner(System.in);
        System.out.println("Gray Jack");
        int me = (int)(Math.random()*19)+2;
        int dealer = (int)(Math.random()*21)+1;
        System.out.println("you have " + me);
        System.out.println("hit or stay");
        String s = x.nextLine();
        if (s.equals("hit")) {
            me = me + (int)(Math.random()*10)+1;
            System.out.println("you have " + me);
            System.out.println("hit or stay");
            s = x.nextLine();
            if (s.equals("hit")) {
                me = me + (int)(Math.random()*10)+1;
                System.out.println("you have " + me);
            }
        }
        System.out.println("dealer has " + dealer);
        if (me > dealer)
            System.out.println("you win");
        else if (me > 21)
            System.out.println("bust");
        else
            System.out.println("you lose");

        System.out.println("play again? yes/no");
        s = x.nextLine();
        if (s == "yes") {
            main(args);
        }
    }
}
