import java.util.*;
public class Vegas {
	static Random rng = new Random();
	static int hit() {
		return rng.nextInt(10) + 1;
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		System.out.println("How to play: reach 21 or get closer than the dealer. If you pass 21 you bust.");
		int d = hit() + hit();
		int x = hit(), y = hit();
		int p = x + y;
		System.out.println("Your cards are "+x+" and "+y+" (total "+p+")");
		String move = "";
		while (p <= 21 && !move.equals("stand")) {
			System.out.print("Hit or Stand: ");
			move = in.nextLine().toLowerCase();
			if (move.equals("hit")) {
				int c = hit();
				p += c;
				System.out.println("You received "+c+" (total "+p+")");
			}
		}
		if (p > 21) {
			System.out.println("Bust! The house wins.");
			return;
		}
		while (d < 17) {
			System.out.println("Press Enter for the dealer's card");
			in.nextLine();
			d += hit();
		}
		System.out.println("Dealer's total is "+d);
		if (d > 21 || p > d) {
			System.out.println("You beat the house!");
		}
		else if (p == d) {
			System.out.println("It's a push.");
		}
		else {
			System.out.println("The house wins.");
		}
	}

}
