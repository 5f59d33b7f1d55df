import java.util.Scanner;

public class Lab {

	// runs game
	public static void main(String[] args) {
		info();
		boolean b = true;
		while (b) {
			int me = start();
			me = extra(me);
			int pc = 15 + gen();
			end(me, pc);
			b = oneMore();
		}
	}

	// rule of game
	static void info() {
		System.out.println("Rule: you take card for make 21. If more than 21 you lose. Who is more near to 21 is winner.");
	}

	// make number 1~10
	static int gen() {
		return (int) (Math.random() * 10) + 1;
	}

	// give two card, return sum
	static int start() {
		int a = gen(), b = gen();
		System.out.println("Your card is " + a + " , " + b);
		System.out.println("Your sum is " + (a + b));
		return a + b;
	}

	// receive sum, give more card, return sum
	static int extra(int sum) {
		Scanner sc = new Scanner(System.in);
		while (sum < 21) {
			System.out.println("Do you want more card?(y/n)");
			if (!sc.next().equals("y"))
				break;
			int c = gen();
			sum += c;
			System.out.println("Your card is " + c);
			System.out.println("Your sum is " + sum);
		}
		sc.close(); // eclipse say resource leak
		return sum;
	}

	// receive two sum, print winner
	static void end(int me, int pc) {
		System.out.println("Computer sum is " + pc);
		if (me > 21)
			System.out.println("You are bust. You lose");
		else if (pc > 21 || me > pc)
			System.out.println("You win");
		else if (me == pc)
			System.out.println("Same sum. Draw");
		else
			System.out.println("You lose");
	}

	// return true if play again
	static boolean oneMore() {
		Scanner sc = new Scanner(System.in);
		System.out.println("Do you want play again?(y/n)");
		boolean b = sc.next().equals("y");
		sc.close();
		return b;
	}
}
