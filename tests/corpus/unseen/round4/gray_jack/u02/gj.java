import java.util.*;
class gj{
static Scanner s=new Scanner(System.in);
//rand 1-n
static int r(int n){return 1+(int)(n*Math.random());}
//rules
static void h(){System.out.println("rules: get close to 21, dont go over, beat cpu. cards are 1-10. ties go to cpu");}
//2 cards -> total
static int d(){
int a=r(10),b=r(10);
System.out.println(a+"+"+b+"="+(a+b));
return a+b;}
//hits, total -> new total
static int t(int p){
if(p>=21)return p;
System.out.print("1=hit 2=stay: ");
if(s.nextInt()!=1)return p;
int c=r(10);
System.out.println(p+"+"+c+"="+(p+c));
return t(p+c);}
//totals -> did player win
static boolean w(int p,int c){return p<22&&(c>21||p>c);}
//prints it
static void o(int p,int c){
System.out.println("you "+p+" cpu "+c);
System.out.println(w(p,c)?"WIN":"LOSE");}
public static void main(String[] a){
h();
do{
o(t(d()),15+r(10));
System.out.print("1=again 2=quit: ");
}while(s.nextInt()==1);
}}
