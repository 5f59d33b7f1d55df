import java.util.Scanner;
public class Game {
    static Scanner input = new Scanner(System.in);

    // shows the rules
    public static void rules(){
        System.out.println("Welcome! Collect cards and get as near 21 as you can without going over.");
        System.out.println("The computer gets a hand too and the better hand wins.");
    }
    // returns a random card
    public static int card(){ return (int)(Math.random()*10+1); }

    // takes your hand, asks for hits, returns the hand
    public static int hitMe(int hand){
        System.out.println("Your hand is worth " + hand + ". You are " + (21-hand) + " away from 21.");
        while(hand <= 21){
            System.out.print("Take a hit? (yes/no): ");
            if(!input.next().equalsIgnoreCase("yes")) break;
            int c = card();
            hand = hand + c;
            System.out.println("The card is " + c + ". Your hand is worth " + hand + ".");
            if(hand == 21) System.out.println("Gray Jack!!!");
        }
        return hand;
    }
    // takes the two hands and returns 1 win, 0 tie, -1 loss
    public static int compare(int a, int b){
        if(a > 21) return -1;
        if(b > 21) return 1;
        return Integer.compare(a, b);
    }
    public static void main(String[] args){
        String[] msg = {"You didn't win this time, the computer did.", "You tied.", "You won this time!"};
        rules();
        do{
            int hand = hitMe(card() + card());
            int comp = card() + 15;
            System.out.println("The computer's hand is worth " + comp + ".");
            System.out.println(msg[compare(hand, comp) + 1]);
            System.out.print("Play again? (yes/no): ");
        }while(input.next().equalsIgnoreCase("yes"));
    }
}
