import java.util.Scanner;

public class GreyJack {
	static Scanner scan = new Scanner(System.in);
	static int userTotal;
	static int compTotal = 15 + (int)(Math.random()*10+1);
	static String answer = "yes";

	public static void main(String[] args) {
		rules();
		while(answer.equals("yes")) {
			deal();
			hit();
			computer();
			winner();
			playAgain();
		}
	}
	//this method shows the rules
	public static void rules() {
		System.out.println("Welcome to Grey Jack!! The goal is to get 21 or close to it.");
		System.out.println("You get two cards and can hit for more but if you go over 21 you bust!!");
	}
	//this method deals
	public static void deal() {
		int card1 = (int)(Math.random()*10+1);
		int card2 = (int)(Math.random()*10+1);
		userTotal = card1+card2;
		System.out.println("You got a "+card1+" and a "+card2+", so you have "+userTotal);
	}
	//this method does the hits
	public static void hit() {
		answer = "yes";
		while(answer.equals("yes") && userTotal<21) {
			System.out.println("Would you like to hit? Type yes or no");
			answer = scan.next();
			if(answer.equals("yes")) {
				int card3 = (int)(Math.random()*10+1);
				userTotal = userTotal+card3;
				System.out.println("You got a "+card3+", so you have "+userTotal);
			}
		}
	}
	//this method is the computers hand
	public static void computer() {
		System.out.println("The computer has "+compTotal);
	}
	//this method finds the winner
	public static void winner() {
		if(userTotal>21) System.out.println("Sorry you busted and lost!!");
		if(userTotal<=21 && compTotal>21) System.out.println("The computer busted, you won!!");
		if(userTotal<=21 && compTotal<=21) {
			if(userTotal>compTotal) System.out.println("Congrats you won!!");
			if(userTotal<compTotal) System.out.println("Sorry you lost!!");
			if(userTotal==compTotal) System.out.println("Its a tie!!");
		}
	}
	//this method asks to play again
	public static void playAgain() {
		System.out.println("Would you like to play again? Type yes or no");
		answer = scan.next();
	}
}
