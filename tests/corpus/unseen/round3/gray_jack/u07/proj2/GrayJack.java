import java.util.Scanner;
public class GrayJack{
// prints directions
public static void directions(){
System.out.println("Directions: try to reach 21 with your cards but dont go over or you bust.");
System.out.println("You can take as many hits as you like. Best hand between you and the computer wins.");
}
// reads a word after showing q
public static String read(String q){
Scanner s=new Scanner(System.in);
System.out.println(q);
return s.nextLine();
}
// random from lo to hi
public static int between(int lo,int hi){
return lo+(int)(Math.random()*(hi-lo+1));
}
// recursion!! takes total and returns total when done
public static int hit(int t){
System.out.println("Your total is");
System.out.println(t);
if(t>=21) return t;
if(read("Type hit or stand").equals("hit")) return hit(t+between(1,10));
return t;
}
// prints the ending from 2 totals
public static void ending(int t,int c){
System.out.println("The computers total is");
System.out.println(c);
if(t>21) System.out.println("Sorry you did not win");
else if(c>21) System.out.println("Congratulations you won");
else if(t>c) System.out.println("Congratulations you won");
else if(t==c) System.out.println("You tied");
else System.out.println("Sorry you did not win");
}
public static void main(String[]args){
directions();
String x="stay";
while(x.equals("stay")){
int t=hit(between(1,10)+between(1,10));
ending(t,15+between(1,10));
x=read("Do you want to stay for another game or leave? (stay/leave)");
}
}}
