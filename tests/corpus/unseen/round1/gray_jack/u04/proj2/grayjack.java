import java.util.Scanner;
public class grayjack {
  static Scanner s=new Scanner(System.in);
  public static void main(String[] args){
    showRules();
    int again=1;
    while(again==1){
      int user=start();
      user=moreCards(user);
      int cpu=getNum()+15;
      whoWon(user,cpu);
      System.out.print("1 to play again, 0 to quit: ");
      again=s.nextInt();
    }
  }
  //prints rules
  static void showRules(){
    System.out.println("RULES: get a higher score than the cpu but dont go above 21");
    System.out.println("you get 2 cards and can ask for extra ones");
  }
  //returns random 1-10
  static int getNum(){
    return (int)(Math.random()*10);
  }
  //deals and returns the total
  static int start(){
    int c1=getNum();
    int c2=getNum();
    System.out.println("cards are "+c1+" and "+c2);
    System.out.println("total = "+(c1+c2));
    return c1+c2;
  }
  //gets total t, hits, returns new total
  static int moreCards(int t){
    int pick=1;
    while(pick==1&&t<21){
      System.out.print("1 to hit, 0 to stay: ");
      pick=s.nextInt();
      if(pick==1){
        int c=getNum();
        t+=c;
        System.out.println("new card is "+c);
        System.out.println("total = "+t);
      }
    }
    return t;
  }
  //gets the totals and says who won
  static void whoWon(int u,int c){
    System.out.println("cpu total = "+c);
    if(u>21)System.out.println("you busted, cpu wins");
    else if(c>21)System.out.println("cpu busted, you win");
    else if(u>c)System.out.println("you win");
    else if(c>u)System.out.println("cpu wins");
    else System.out.println("draw");
  }
}
