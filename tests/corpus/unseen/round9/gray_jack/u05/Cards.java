import java.util.Scanner;
import java.util.Random;

class Cards{
static Random gen=new Random();
static Scanner s=new Scanner(System.in);

//start here
public static void main(String args[]){
String again="Y";
while(again.equalsIgnoreCase("Y")){
int p=start();
p=player(p);
int d=draw(10)+15;
winner(p,d);
System.out.println("New game? Y/N");
again=s.next();}
}

//number from 1 up to max
static int draw(int max){
return 1+gen.nextInt(max);}

//gives first cards, returns score
static int start(){
int x=draw(10);
int y=draw(10);
System.out.println("Your cards are "+x+", "+y);
return x+y;}

//score goes in, new score comes out
static int player(int p){
System.out.println("Score: "+p);
while(p<=21){
System.out.println("H for hit, S for stand");
String a=s.next();
if(a.equalsIgnoreCase("H")){
int z=draw(10);
p=p+z;
System.out.println("Next card is "+z);
System.out.println("Score: "+p);}
else{
return p;}
}
return p;}

//prints the winner from the 2 scores
static void winner(int p,int d){
if(p>21){
System.out.println("BUST you lose");
return;}
System.out.println("Dealer score: "+d);
if(d>21||d<p)System.out.println("You won");
else if(d==p)System.out.println("Tied");
else System.out.println("You lost");
}
}
