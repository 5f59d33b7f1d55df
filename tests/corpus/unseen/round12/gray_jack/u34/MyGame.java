import java.util.Scanner;

public class MyGame {
	static int card1, card2, newCard, myTotal, compTotal;
	static String choice;
	static boolean keepGoing = true;
	static Scanner s = new Scanner(System.in);

	// calls all the steps
	public static void main(String[] args) {
		step1();
		while (keepGoing) {
			step2();
			step3();
			step4();
			step5();
		}
	}

	// rules
	static void step1() {
		System.out.println("Lets play Gray Jack!! Get 21 or the closest to it and you win. Dont go over or you bust!!");
	}

	// deal my cards
	static void step2() {
		card1 = (int) (Math.random() * 10) + 1;
		card2 = (int) (Math.random() * 10) + 1;
		myTotal = card1 + card2;
		System.out.println("You got " + card1 + " and " + card2 + "!! Thats " + myTotal);
	}

	// hits
	static void step3() {
		do {
			System.out.println("Type Hit or Stay");
			choice = s.next();
			if (choice.equals("Hit")) {
				newCard = (int) (Math.random() * 11) + 1;
				myTotal += newCard;
				System.out.println("You got " + newCard + "!! Thats " + myTotal);
				if (myTotal == 21)
					System.out.println("Gray Jack!!");
			}
		} while (choice.equals("Hit"));
	}

	// computer and who wins
	static void step4() {
		compTotal = 15 + (int) (Math.random() * 10) + 1;
		System.out.println("The computer got " + compTotal);
		if (myTotal > 21)
			System.out.println("You busted!! You lose!!");
		else if (compTotal > 21 || myTotal > compTotal)
			System.out.println("Yay you win!!");
		else if (myTotal == compTotal)
			System.out.println("Its a tie!!");
		else
			System.out.println("Aww you lose!!");
	}

	// ask again
	static void step5() {
		System.out.println("Wanna play again?? Type Yes or No");
		keepGoing = s.next().equalsIgnoreCase("Yes");
	}
}
