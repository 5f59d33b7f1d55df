import java.util.Scanner;
public class G{
static Scanner z=new Scanner(System.in);
static int c(){return(int)(Math.random()*10)+1;}//card 1-10
static void o(String s){System.out.println(s);}//prints s, less typing
//deals + hits, returns total
static int u(){int a=c(),b=c(),t=a+b;
o("you: "+a+"+"+b+"="+t);
while(t<21){System.out.print("? ");
 if(!z.next().equals("h"))break;
 a=c();o("you: "+t+"+"+a+"="+(t+a));t+=a;}
return t;}
//t=me d=dealer, returns what happened
static String w(int t,int d){
if(t>21)return"over. lose";
if(d>21||t>d)return"win";
return t==d?"tie":"lose";}
//main
public static void main(String[]x){
o("rules: closest to 21 wins, over 21 loses. at the ? type h to hit, s to stand");
do{int d=15+c(),t=u();
o("dealer: "+d);o(w(t,d));
o("more? y/n");}while(z.next().equals("y"));}}
