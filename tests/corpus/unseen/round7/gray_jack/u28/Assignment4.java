import java.util.*;

/*
output from when i ran it

Player cards 7 8
Player total 15
Hit or Stay
Stay
Dealer cards 3 9
Dealer total 12
Player Wins
*/
public class Assignment4 {
	public static void main(String[] args) {
		int d1 = new Random().nextInt(9) + 1;
		int d2 = new Random().nextInt(9) + 1;
		int p1 = new Random().nextInt(9) + 1;
		int p2 = new Random().nextInt(9) + 1;
		int ptotal = p1 + p2;
		int dtotal = d1 + d2;
		boolean over = false;

		System.out.println("Player cards " + p1 + " " + p2);
		System.out.println("Player total " + ptotal);
		System.out.println("Hit or Stay");
		Scanner first = new Scanner(System.in);
		String text = first.nextLine();

		while (over == false) {
			if (text.equals("Hit")) {
				int p3 = new Random().nextInt(9) + 1;
				ptotal = ptotal + p3;
				System.out.println("Player card " + p3);
				System.out.println("Player total " + ptotal);
				if (ptotal > 21) {
					System.out.println("Player Busts, Dealer Wins");
					over = true;
				} else {
					System.out.println("Hit or Stay");
					Scanner second = new Scanner(System.in);
					text = second.nextLine();
				}
			} else if (text.equals("Stay")) {
				System.out.println("Dealer cards " + d1 + " " + d2);
				System.out.println("Dealer total " + dtotal);
				if (ptotal > dtotal)
					System.out.println("Player Wins");
				else
					System.out.println("Dealer Wins");
				over = true;
			}
		}
	}
}
