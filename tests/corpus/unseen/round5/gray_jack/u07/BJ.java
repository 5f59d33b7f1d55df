import java.util.*;
public class BJ {
	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		Random r = new Random();
		int x = r.nextInt(9) + 1;
		int y = r.nextInt(9) + 1;
		int you = x + y;
		int dl = r.nextInt(9) + 1;
		System.out.println("Dealer shows "+dl);
		System.out.println("You: "+x+" + "+y+" = "+you);
		while (you < 21) {
			System.out.print("(h)it or (s)tand > ");
			char c = in.next().charAt(0);
			if (c == 's') {
				break;
			}
			if (c == 'h') {
				you += r.nextInt(9) + 1;
				System.out.println("You: "+you);
			}
		}
		while (dl < 17) {
			dl += r.nextInt(9) + 1;
		}
		System.out.println("Dealer: "+dl);
		if (you > dl) {
			System.out.println("You won!");
		}
		else if (dl > 21) {
			System.out.println("Dealer went over. You won!");
		}
		else if (you == dl) {
			System.out.println("Tie game");
		}
		else {
			System.out.println("You lost!");
		}
	}

}
