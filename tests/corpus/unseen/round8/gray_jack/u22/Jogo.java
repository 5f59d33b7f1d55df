import java.util.Scanner;

public class Jogo {
	static Scanner ler = new Scanner(System.in);

	// sorteia carta
	public static int carta() {
		return (int) (Math.random() * 10) + 1;
	}

	// mao inicial, retorna a soma
	public static int inicio() {
		int a = carta(), b = carta();
		System.out.println("Your cards is " + a + " and " + b + ". Sum: " + (a + b));
		return a + b;
	}

	// compra cartas e retorna a soma
	public static int comprar(int soma) {
		while (soma < 21) {
			System.out.println("More one card? 1 - yes / 0 - no");
			if (ler.nextInt() != 1) break;
			int c = carta();
			soma += c;
			System.out.println("Came " + c + ". Sum: " + soma);
		}
		return soma;
	}

	// mostra quem ganhou
	public static void fim(int eu, int pc) {
		System.out.println("The computer made " + pc);
		if (eu > 21) {
			System.out.println("You passed of 21, you lose");
		} else if (eu > pc) {
			System.out.println("You win");
		} else if (eu < pc) {
			System.out.println("You lose");
		} else {
			System.out.println("Draw");
		}
	}

	public static void main(String[] args) {
		System.out.println("Rules: buy cards for arrive near of 21. Who pass of 21 lose, if not the bigger sum win.");
		String resp = "y";
		while (resp.equals("y")) {
			int eu = comprar(inicio());
			fim(eu, carta() + 15);
			System.out.println("Want play again? y/n");
			resp = ler.nextLine();
		}
		System.out.println("End");
	}
}
