import java.util.Scanner;
public class blackjack21 {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int total=(int)(Math.random()*9)+1;
        System.out.println("your card is "+total);
        System.out.println("hit or stay");
        String s=in.nextLine();
        while(!s.equals("stay")) {
            if(s.equals("hit")) {
                int c=(int)(Math.random()*9)+1;
                total=total+c;
                System.out.println("you got "+c+" now you have "+total);
                if(total>21) {
                    System.out.println("too many, you lose");
                    System.exit(0);
                }
                System.out.println("hit or stay");
                s=in.nextLine();
            }
        }
        int cpu=(int)(Math.random()*6)+16;
        System.out.println("computer had "+cpu);
        if(total>cpu) {
            System.out.println("you win");
        }
        if(total<cpu) {
            System.out.println("you lose");
        }
    }

}
