import java.util.Scanner;
public class blackjack {
public static void main(String args[]) {
Scanner s=new Scanner(System.in);
System.out.println("gray jack. get as close as u can to 21 and dont go over or u lose. highest hand wins");
String p="y";
while(p.equals("y")){
int a=(int)(Math.random()*10+1);
int b=(int)(Math.random()*10+1);
int t=a+b;
System.out.println("cards are "+a+" "+b);
System.out.println("u have "+t);
String h="y";
while(h.equals("y")&&t<=21){
System.out.println("hit? y or n");
h=s.next();
if(h.equals("y")){
int c=(int)(Math.random()*10+1);
t=t+c;
System.out.println("got "+c);
System.out.println("u have "+t);
}}
int d=15+(int)(Math.random()*10+1);
System.out.println("cpu has "+d);
if(t>21){
System.out.println("bust u lose");}
else if(d>21){
System.out.println("cpu bust u win");}
else if(t>d){
System.out.println("u win");}
else if(d>t){
System.out.println("u lose");}
else{
System.out.println("tie");}
System.out.println("again? y or n");
p=s.next();
}
}}
