import java.util.Scanner;
public class jack {
	static int me, pc;
	static String s = "y";
	static Scanner in = new Scanner(System.in);
	public static void main(String[] args) {
		rules();
		while (s.equals("y")) {
			deal();
			hits();
			result();
			System.out.print("more games? y/n ");
			s = in.next();
		}
	}
	//the rules
	static void rules() {
		System.out.println("rules: hit to get cards, try for 21, dont go over or you bust, highest wins");
	}
	//deals both
	static void deal() {
		me = (int)(Math.random()*10+1) + (int)(Math.random()*10+1);
		pc = 15 + (int)(Math.random()*10+1);
		System.out.println("you have " + me);
	}
	//hit part
	static void hits() {
		while (me < 21) {
			System.out.print("hit? y/n ");
			if (in.next().equals("n")) return;
			me += (int)(Math.random()*10+1);
			System.out.println("you have " + me);
		}
	}
	//end part
	static void result() {
		System.out.println("computer has " + pc);
		if (pc > 21) System.out.println("computer busts you win");
		else if (me > 21) System.out.println("you bust you lose");
		else if (me > pc) System.out.println("you win");
		else if (me == pc) System.out.println("tie");
		else System.out.println("you lose");
	}
}
