import java.util.*;
class hw{
public static void main(String args[]){
Scanner k=new Scanner(System.in);
Random g=new Random();
System.out.println("try and get 21 but dont go over, whoever is closest wins");
int go=1;
while(go==1){
int p=g.nextInt(10)+1;
int q=g.nextInt(10)+1;
int me=p+q;
System.out.println("you have "+p+" + "+q+" = "+me);
int h=1;
while(h==1&&me<21){
System.out.println("press 1 to hit, 2 to stay");
h=k.nextInt();
if(h==1){
int z=g.nextInt(10)+1;
System.out.println("you have "+me+" + "+z+" = "+(me+z));
me=me+z;}}
int him=0;
while(him<17){
him=him+g.nextInt(10)+1;}
System.out.println("dealer has "+him);
if(me>21){
System.out.println("busted u lose");}
else if(him>21){
System.out.println("dealer busted u win");}
else if(me>him){
System.out.println("u win");}
else{
System.out.println("u lose");}
System.out.println("press 1 to play again, 2 to quit");
go=k.nextInt();}}}
