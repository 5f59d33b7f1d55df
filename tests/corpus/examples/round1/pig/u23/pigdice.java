import java.util.Scanner;
public class pigdice {
public static void main(String[] args) {
    Scanner keyboard = new Scanner(System.in);
    int p=0; int c=0; int t=0;
    boolean mine=true;
    System.out.println("Welcome to Pig!");
    while(p<50 && c<50) {
        int dice=(int)Math.floor(Math.random()*6)+1;
        boolean pass=false;
        System.out.println((mine?"Player":"Computer")+" dice: "+dice);
        if(dice==1) { System.out.println("Turn total lost"); pass=true; }
        else {
            t=t+dice;
            System.out.println("Turn score: "+t);
            if(mine) {
                System.out.println("Would you like to roll again? Y or N");
                if(keyboard.next().toUpperCase().charAt(0)=='N') { p+=t; pass=true; }
            }
            else if(t>19 || c+t>49) { System.out.println("Computer chooses to hold"); c+=t; pass=true; }
        }
        if(pass) {
            t=0;
            mine=!mine;
            System.out.println("Player's total score: "+p);
            System.out.println("Computer's total score: "+c);
            System.out.println();
        }
    }
    if(p>c) System.out.println("Player Wins!!!");
    else System.out.println("Computer Wins!!!");
}
}
