import java.util.Scanner;
public class GreyJack{
    static Scanner reader=new Scanner(System.in);
    /* main */
    public static void main(String[] args){
        printRules();
        int go=1;
        while(go==1){
            int score=hitMe(dealMe());
            int enemy=15+rnd(1,10);
            printWinner(score,enemy);
            System.out.print("Press 1 to replay, 0 to quit: ");
            go=reader.nextInt();
        }
    }
    /* rules, no params */
    static void printRules(){
        System.out.println("HOW TO PLAY: take cards until your happy with your score.");
        System.out.println("21 is a Gray Jack, anything bigger is a bust. Outscore your opponent!");
    }
    /* number between lo and hi */
    static int rnd(int lo,int hi){
        return lo+(int)(Math.random()*(hi-lo+1));
    }
    /* returns opening score */
    static int dealMe(){
        int l=rnd(1,10),r=rnd(1,10);
        System.out.println("Dealt ["+l+"] ["+r+"]   Score: "+(l+r));
        return l+r;
    }
    /* takes score, returns bigger score */
    static int hitMe(int score){
        while(score<21){
            System.out.print("Press 1 to hit, 0 to hold: ");
            if(reader.nextInt()==0) return score;
            int n=rnd(1,10);
            score+=n;
            System.out.println("Dealt ["+n+"]   Score: "+score);
        }
        if(score==21) System.out.println("GRAY JACK");
        return score;
    }
    /* takes scores, prints winner */
    static void printWinner(int score,int enemy){
        System.out.println("Opponent score: "+enemy);
        if(score>enemy||enemy>21){
            System.out.println("Winner winner! You won!");
        }else if(score>21){
            System.out.println("Bust. You lost");
        }else if(score==enemy){
            System.out.println("Tied");
        }else{
            System.out.println("You lost");
        }
    }
}
