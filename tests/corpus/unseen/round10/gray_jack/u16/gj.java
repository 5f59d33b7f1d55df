import java.util.*;
public class gj {
  static Scanner s=new Scanner(System.in);
  static Random r=new Random();
  public static void main(String[] a){
    help();
    for(;;){
      int p=go(c(),c());
      System.out.println(res(p,d()));
      System.out.println("again? y/n");
      if(!two("y","n"))break;
    }
  }
  static void help(){ // rules
    System.out.println("get close to 21 without going over and beat the dealer");
    System.out.println("at the > type h to hit, s to stand");
  }
  static int c(){return r.nextInt(10)+1;} // card
  static boolean two(String x,String y){ // waits for x or y, true if x
    System.out.print("> ");
    String t="";
    while(!t.equals(x)&&!t.equals(y))t=s.next();
    return t.equals(x);
  }
  static int go(int x,int y){ // 2 cards -> final total
    int t=x+y;
    System.out.println("YOU\n"+x+" "+y+"\ntotal:\n"+t);
    while(t<21&&two("h","s")){
      t+=x=c();
      System.out.println("+"+x+"\ntotal:\n"+t);
    }
    return t;
  }
  static int d(){ // dealers total
    int t=c()+15;
    System.out.println("DEALER\ntotal:\n"+t);
    return t;
  }
  static String res(int p,int d){ // totals -> result
    return p>21?"lose":d>21||p>d?"win":p==d?"tie":"lose";
  }
}
