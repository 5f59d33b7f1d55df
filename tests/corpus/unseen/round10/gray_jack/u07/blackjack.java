import java.util.Scanner;
import java.util.Random;
class blackjack{
public static void main(String[]args){
Scanner s=new Scanner(System.in);
Random r=new Random();
int d1=r.nextInt(10)+1;
int d2=r.nextInt(10)+1;
int p1=r.nextInt(10)+1;
int p2=r.nextInt(10)+1;
int pt=p1+p2;
int dt=d1+d2;
System.out.println("BLACKJACK");
System.out.println("You got "+p1+" and "+p2);
System.out.println("Total: "+pt);
System.out.println("Dealer is showing "+d1);
while(pt<21){
System.out.print("hit or stay: ");
String a=s.next();
if(a.equals("hit")){
int c=r.nextInt(10)+1;
pt=pt+c;
System.out.println("You got "+c);
System.out.println("Total: "+pt);}
else break;}
if(pt>21){
System.out.println("BUSTED you lose");
System.exit(0);}
System.out.println("Dealer flips "+d2);
while(dt<17){
int c=r.nextInt(10)+1;
dt=dt+c;
System.out.println("Dealer takes "+c);}
System.out.println("Total: "+dt);
if(dt>21||pt>dt)System.out.println("YOU WIN");
else if(pt==dt)System.out.println("PUSH");
else System.out.println("YOU LOSE");
}}
