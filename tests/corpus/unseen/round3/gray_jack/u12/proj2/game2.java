import java.util.*;
public class game2 {
    static Scanner sc=new Scanner(System.in);
    static Random gen=new Random();
    //tells the rules
    static void top(){
        System.out.println("Welcome!! Collect cards and aim for 21. More than 21 and you are out. Whoever is higher wins, you or the robot.");
    }
    //returns total of n cards
    static int cards(int n){
        int s=0;
        for(int i=0;i<n;i++) s+=gen.nextInt(10)+1;
        return s;
    }
    //score goes in and comes back after hits
    static int loop(int score){
        System.out.println("Your score --> "+score);
        while(score<=21){
            System.out.print("Would you like a card (yes/no)?");
            if(sc.next().equals("no")) break;
            score+=cards(1);
            System.out.println("Your score --> "+score);
        }
        return score;
    }
    //who won, from the scores
    static String check(int a,int b){
        if(a>21) return "You are out. The robot won";
        else if(b>21) return "The robot is out. You won";
        else if(a>b) return "You won";
        else if(b>a) return "The robot won";
        return "Even, its a tie";
    }
    public static void main(String[] args){
        top();
        do{
            int a=loop(cards(2)), b=15+cards(1);
            System.out.println("Robot score --> "+b);
            System.out.println(check(a,b));
            System.out.print("Would you like a rematch (yes/no)?");
        }while(sc.next().equals("yes"));
    }
}
