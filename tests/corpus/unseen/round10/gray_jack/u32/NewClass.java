import java.util.Scanner;
public class NewClass {
    static Scanner x = new Scanner(System.in);

    static int num(int top){
        return (int)(Math.random()*top)+1;
    }
    static int play(int n){
        System.out.println("Your hand is "+n);
        while(n<21){
            System.out.println("Hit? Y/N");
            String q=x.next().toUpperCase();
            if(q.equals("N")) return n;
            n=n+num(10);
            System.out.println("Your hand is "+n);
        }
        return n;
    }
    static void win(int a,int b){
        System.out.println("Computers hand is "+b);
        if(b>21){
            System.out.println("Computer went over, YOU WIN");
        }
        else if(a>21){
            System.out.println("You went over, YOU LOSE");
        }
        else if(a>b){
            System.out.println("YOU WIN");
        }
        else{
            System.out.println("YOU LOSE");
        }


    }
    public static void main(String[] args) {
        System.out.println("Hit to get cards and try to get close to 21, if you go over you lose. Closest wins");
        while(true){
            int a=play(num(20));
            int b=15+num(10);
            win(a,b);
            System.out.println("..........next game..........");
        }
    }
}
