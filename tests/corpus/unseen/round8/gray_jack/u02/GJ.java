import java.util.Scanner;
public class GJ {
    //gives random card 1-10
    static int rnd(int top){
        return (int)(Math.random()*top);
    }
    //rules
    static void rules(){
        System.out.println("Rules: get closer to 21 than the dealer does without going over it.");
        System.out.println("h gets you one more card, s ends your turn.");
    }
    //deals, returns the hand
    static int deal(){
        int x=rnd(10),y=rnd(10);
        System.out.println("Cards: "+x+", "+y);
        return x+y;
    }
    //takes hand and returns it with the hits on it
    static int hits(int h,Scanner s){
        System.out.println("Total: "+h);
        while(h<21){
            System.out.print("h/s: ");
            if(!s.next().equalsIgnoreCase("h"))break;
            int n=rnd(10);
            h+=n;
            System.out.println("Card: "+n);
            System.out.println("Total: "+h);
        }
        return h;
    }
    //takes the 2 hands returns the message
    static String who(int h,int d){
        if(h>21)return "Bust. Dealer wins";
        else if(d>21||h>d)return "Player wins";
        else if(h==d)return "Push";
        return "Dealer wins";
    }
    public static void main(String[] a){
        Scanner s=new Scanner(System.in);
        rules();
        do{
            int h=hits(deal(),s);
            int d=rnd(10)+15;
            System.out.println("Dealer: "+d);
            System.out.println(who(h,d));
            System.out.print("New game? y/n: ");
        }while(s.next().equalsIgnoreCase("y"));
    }
}
