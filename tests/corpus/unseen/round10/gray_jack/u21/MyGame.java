import java.util.Scanner;

public class MyGame {

	//prints rules
	public static void info() {
		System.out.println("Try and get 21! You can hit for extra cards but if you go over 21 you lose.");
		System.out.println("You also have to be higher than the computer.");
	}

	//random card
	public static int randomCard() {
		int min = 1;
		int max = 10;
		return (int)(Math.random() * (max - min + 1)) + min;
	}

	//user plays with the two cards, returns points
	public static int userPlays(int c1, int c2) {
		Scanner scnr = new Scanner(System.in);
		int points = c1 + c2;
		System.out.println("Your cards: " + c1 + ", " + c2);
		System.out.println("Your points: " + points);
		String choice = "h";
		while(points < 21 && choice.equals("h")) {
			System.out.println("(h)it or (s)tay");
			choice = scnr.nextLine();
			if(choice.equals("h")) {
				int c3 = randomCard();
				points += c3;
				System.out.println("Your card: " + c3);
				System.out.println("Your points: " + points);
			}
		}
		scnr.close(); //gets rid of the yellow line
		return points;
	}

	public static String whoWon(int a, int b) {
		if(a > 21) { return "Computer won, you went bust"; }
		if(b > 21) { return "You won, computer went bust"; }
		if(a == b) { return "Tied"; }
		if(a > b) { return "You won"; }
		return "Computer won";
	}

	public static boolean replay() {
		Scanner scnr = new Scanner(System.in);
		System.out.println("Play again? (y)es or (n)o");
		String r = scnr.nextLine();
		scnr.close();
		return r.equals("y");
	}

	public static void main(String[] args) {
		info();
		do {
			int u = userPlays(randomCard(), randomCard());
			int c = randomCard() + 15;
			System.out.println("Computer points: " + c);
			System.out.println(whoWon(u, c));
		} while(replay());
	}
}
