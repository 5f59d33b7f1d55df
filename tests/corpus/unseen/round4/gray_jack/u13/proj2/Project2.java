import java.util.Scanner;
// B. Student. I couldnt get the methods to see my variables so its all in main
public class Project2 {
public static void main(String[] args) {
    Scanner k = new Scanner(System.in);
    System.out.println("GRAY JACK RULES: you get 2 cards and can hit for more. Get closer to 21 than");
    System.out.println("the dealer to win. If you go over 21 you bust.");
    int play = 1;
    while (play == 1) {
        int c1 = (int)(Math.random()*10)+1;
        int c2 = (int)(Math.random()*10)+1;
        int tot = c1 + c2;
        System.out.println("Your cards are " + c1 + " & " + c2);
        System.out.println("Your total is " + tot);
        int h = 1;
        while (h == 1 && tot < 21) {
            System.out.println("Enter 1 to hit or 0 to stay");
            h = k.nextInt();
            if (h == 1) {
                int c3 = (int)(Math.random()*10)+1;
                tot = tot + c3;
                System.out.println("Your card is " + c3);
                System.out.println("Your total is " + tot);
            }
        }
        int deal = (int)(Math.random()*10)+16;
        System.out.println("Dealers total is " + deal);
        if (tot > 21) {
            System.out.println("BUST. You loose");
        } else if (deal > 21) {
            System.out.println("DEALER BUST. You win");
        } else if (tot > deal) {
            System.out.println("You win");
        } else if (tot < deal) {
            System.out.println("You loose");
        } else {
            System.out.println("Tie");
        }
        System.out.println("Enter 1 to play again or 0 to exit");
        play = k.nextInt();
    }
}
}
