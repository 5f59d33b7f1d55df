import java.util.Scanner;

public class Proj2 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("gray jack");
        //rules();
        int a = (int)(Math.random()*9)+1;
        int b = (int)(Math.random()*9)+1;
        int t = a+b;
        System.out.println("card " + a);
        System.out.println("card " + b);
        System.out.println("total " + t);
        System.out.println("hit? y/n");
        String h = in.nextLine();
        while (h.equals("y")) {
            int c = (int)(Math.random()*9)+1;
            t = t + c;
            System.out.println("card " + c);
            System.out.println("total " + t);
            if (t > 21) System.out.println("bust");
            System.out.println("hit? y/n");
            h = in.nextLine();
        }
        computer();
        System.out.println("you got " + t);
        // TODO who wins
        // TODO loop, ask in office hours
    }

    public static void computer() {
        int comp;
    }

    /*
    public static int winner(t, comp) {
        if (t > comp
    }
    */
}
