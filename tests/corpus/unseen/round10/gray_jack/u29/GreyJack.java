import java.util.Scanner;
public class GreyJack {
    static int card, total, dealer;
    static String ans = "y";
    static Scanner scan = new Scanner(System.in);

    public static void main(String[] args) {
        step1();
        while (ans.equals("y")) {
            step2();
            step3();
            step4();
            step5();
            System.out.println("would you like to play another game y or n");
            ans = scan.nextLine();
        }
    }
    //rules
    public static void step1() {
        System.out.println("the rules are you get 2 cards and you can hit to get more. dont go over 21. highest wins");
    }
    //deals
    public static void step2() {
        total = 0;
        for (int i = 1; i <= 2; i++) {
            card = (int) (Math.random() * 10) + 1;
            System.out.println("you got a " + card);
            total += card;
        }
        System.out.println("your at " + total);
    }
    //hits
    public static void step3() {
        ans = "y";
        while (total < 21 && ans.equals("y")) {
            System.out.println("would you like to hit y or n");
            ans = scan.nextLine();
            if (ans.equals("y")) {
                card = (int) (Math.random() * 10) + 1;
                total += card;
                System.out.println("you got a " + card);
                System.out.println("your at " + total);
            }
        }
    }
    //dealer
    public static void step4() {
        dealer = 15 + (int) (Math.random() * 10) + 1;
        System.out.println("dealers at " + dealer);
    }
    //winner
    public static void step5() {
        if (total > 21) System.out.println("you busted so you loose");
        if (total <= 21 && dealer > 21) System.out.println("dealer busted so you win");
        if (total <= 21 && dealer <= 21 && total > dealer) System.out.println("you win");
        if (total <= 21 && dealer <= 21 && total < dealer) System.out.println("you loose");
        if (total <= 21 && total == dealer) System.out.println("you tied");
    }
}
