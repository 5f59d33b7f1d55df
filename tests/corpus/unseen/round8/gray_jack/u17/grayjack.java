import java.util.Scanner;
public class grayjack {
static Scanner s = new Scanner(System.in);
        public static void main(String[] args) {
    top();
    for(;;){
        int x = r(), y = r();
        put("cards", x+" "+y);
        int t = loop(x+y);
        int d = 15+r();
        put("dealer", ""+d);
        System.out.println(end(t,d));
        System.out.println("a = again, q = quit");
        if(!get().equals("a")) return;
    }
        }
// rules + controls
static void top(){
System.out.println("gray jack. highest total wins unless its over 21, then it loses.");
System.out.println("when you see > under your total type h to hit or s to stand");
}
// card
static int r(){ return 10-(int)(Math.random()*10); }
// prints label l then value v under it
static void put(String l,String v){
System.out.println(l+":");
System.out.println(v);
}
// prompt, returns what was typed
static String get(){
System.out.print("> ");
return s.next();
}
// hits on t, returns new t
static int loop(int t){
put("total",""+t);
    while(t<21){
    String c = get();
    if(c.equals("s")) break;
    if(c.equals("h")){
        int n=r(); t+=n;
        put("card",""+n);
        put("total",""+t);
    }}
return t;
}
// t you d dealer, returns result
static String end(int t,int d){
if(t>21) return "lost";
if(d>21) return "won";
if(t==d) return "tied";
return t>d?"won":"lost";
}
}
