import java.util.Scanner;
public class grayjack {
static Scanner s=new Scanner(System.in);
public static void main(String[] args){
 boolean play=true;
 rules();
 while(play){
  int a=num(),b=num();
  System.out.println("ur cards: "+a+" "+b);
  int h=hits(a+b);
  int d=num()+15;
  end(h,d);
  play=again();
 }
 System.out.println("thanks for playing");
}
//says the rules
static void rules(){
 System.out.println("rules - get close to 21, dont go over, beat the dealer");
}
//returns 1 thru 10
static int num(){
 return (int)(Math.random()*10+1);
}
//h is the hand, returns it with the hits added
static int hits(int h){
 System.out.println("total "+h);
 while(h<21){
  System.out.println("h for hit s for stand");
  if(s.next().charAt(0)!='h')break;
  int n=num();
  h+=n;
  System.out.println("u drew "+n+", total "+h);
 }
 return h;
}
//h and d are the hands, says who won
static void end(int h,int d){
 System.out.println("dealer got "+d);
 if(h>21)System.out.println("bust, you lose");
 else if(d>21||h>d)System.out.println("you win!!");
 else if(h==d)System.out.println("tie");
 else System.out.println("you lose");
}
//returns true if they want more
static boolean again(){
 System.out.println("play again? y/n");
 String r=s.next();
 if(r=="y")return true;
 return false;
}
}
