import java.util.Scanner;
import java.util.Random;
class game21{
public static void main(String[] args){
Scanner sc=new Scanner(System.in);
Random r=new Random();
String ans="y";
while(ans.equals("y")){
int d=0;
while(d<17){
int k=r.nextInt(13)+1;
if(k>10)k=10;
d=d+k;
}
int c1=r.nextInt(13)+1;
int c2=r.nextInt(13)+1;
if(c1>10)c1=10;
if(c2>10)c2=10;
int t=c1+c2;
System.out.println("You get a "+c1+" and a "+c2);
System.out.println("Your total is "+t);
while(t<21){
System.out.println("hit or stand");
String w=sc.next();
if(w.equals("stand"))break;
int c3=r.nextInt(13)+1;
if(c3>10)c3=10;
t=t+c3;
System.out.println("You get a "+c3);
System.out.println("Your total is "+t);
}
if(t>21){System.out.println("You busted. Dealer wins");}
else{
System.out.println("Dealer total is "+d);
if(d>21)System.out.println("Dealer busted. You win");
else if(t>d)System.out.println("You win");
else if(t==d)System.out.println("Push");
else System.out.println("Dealer wins");
}
System.out.println("new game? y/n");
ans=sc.next();
}
}
}
