import java.util.*;
public class guess {
	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		int num = (int)(Math.random()*101);
		int lives = 10;
		int c = 0;
		System.out.println("Guess the number. You get 10 lives");
		while(lives>0) {
			System.out.print("Guess: ");
			int g = kb.nextInt();
			c++;
			if(g>100) {
				System.out.println("Thats over 100, invalid");
				continue;
			}
			if(g==num) {
				System.out.println("Winner! You took "+c+" guesses");
				System.exit(0);
			}
			lives--;
			if(g<num) {
				System.out.println("Incorrect, too low. "+lives+" lives left");
			}
			else {
				System.out.println("Incorrect, too high. "+lives+" lives left");
			}
		}
		System.out.println("You lose, it was "+num);
	}
}
