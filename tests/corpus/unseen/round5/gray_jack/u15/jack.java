import java.util.*;
public class jack {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random r=new Random();
        int c1=r.nextInt(9)+1;
        int c2=r.nextInt(9)+1;
        int t=c1+c2;
        int dealer=0;
        System.out.println("cards: "+c1+" "+c2);
        System.out.println("total = "+t);
        System.out.println("hit or stand?");
        String w=in.next();
        while(t<=21) {
            if(w.equals("hit")) {
                t+=r.nextInt(9)+1;
                System.out.println("total = "+t);
                if(t<=21) {
                    System.out.println("hit or stand?");
                    w=in.next();
                }
            }
        }
        if(t>21) {
            System.out.println("bust, you lose");
        }
        else {
            dealer=r.nextInt(9)+12;
            if(t>dealer) {
                System.out.println("you win");
            }
            else {
                System.out.println("dealer wins");
            }
        }
    }

}
