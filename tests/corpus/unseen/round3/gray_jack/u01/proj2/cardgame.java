import java.util.*;
/* A. Student
 * sample run:
 *   Sam ur holding 4 and 9 (13)
 *   one more? n
 *   house: 19   Sam: 13
 *   house takes it
 */
public class cardgame {
	static Scanner kb = new Scanner(System.in);
	public static void main(String[] args) {
		System.out.print("who's playing? ");
		String nm = kb.next();
		intro(nm);
		String go = "y";
		while(go.equals("y")) {
			int me = more(nm, start(nm));
			int house = 15+card();
			System.out.println("house: "+house+"   "+nm+": "+me);
			System.out.println(who(me,house));
			System.out.print("one more round? y/n ");
			go = kb.next();
		}
		System.out.println("cya "+nm);
	}
	//says how to play, takes name
	static void intro(String n) {
		System.out.println("ok "+n+" heres the deal. u get 2 cards worth 1-10 and can keep asking for more.");
		System.out.println("closest to 21 beats the other guy, but past 21 and ur toast");
	}
	//gives back 1-10
	static int card() { return (int)(Math.random()*100)%10+1; }
	//first 2 cards, gives back sum
	static int start(String n) {
		int a=card(),b=card();
		System.out.println(n+" ur holding "+a+" and "+b+" ("+(a+b)+")");
		return a+b;
	}
	//extra cards, takes sum gives new sum
	static int more(String n,int t) {
		while(t<21) {
			System.out.print("one more card? y/n ");
			if(!kb.next().equals("y")) break;
			int c=card(); t+=c;
			System.out.println("its a "+c+" ("+t+")");
		}
		return t;
	}
	//takes both sums gives the message
	static String who(int p,int h) {
		if(p>21) return "too many. house takes it";
		if(h>21||p>h) return "u win!!";
		if(p==h) return "push";
		return "house takes it";
	}
}
