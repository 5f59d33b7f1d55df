import java.util.Random;
import java.util.Scanner;

public class Partie {

	static Scanner clavier = new Scanner(System.in);

	/* affiche les règles */
	static void regles() {
		System.out.println("Règles du jeu : approchez-vous de 21 sans le dépasser.");
		System.out.println("Vous recevez 2 cartes, puis d'autres si vous voulez. À égalité, l'ordinateur gagne.");
	}

	/* renvoie une carte ; on recommence si on tombe sur 0 */
	static int tirer() {
		Random hasard = new Random();
		int n = 0;
		while (n == 0) n = hasard.nextInt(11);
		return n;
	}

	/* pose la question q, renvoie vrai si oui */
	static boolean oui(String q) {
		System.out.print(q + " (o/n) ");
		return clavier.nextLine().toLowerCase().startsWith("o");
	}

	/* tour du joueur, renvoie son total */
	static int tour() {
		int total = 0;
		for (int i = 0; i < 2 || (total < 21 && oui("Encore une carte ?")); i++) {
			int c = tirer();
			total += c;
			System.out.println("Vous tirez un " + c);
			if (i > 0) System.out.println("Votre total : " + total);
		}
		return total;
	}

	/* reçoit les deux totaux, vrai si le joueur gagne */
	static boolean gagne(int j, int o) {
		return j <= 21 && (o > 21 || j > o);
	}

	public static void main(String[] args) {
		regles();
		do {
			int ordi = tirer() + 15;
			int joueur = tour();
			System.out.println("Total de l'ordinateur : " + ordi);
			System.out.println(gagne(joueur, ordi) ? "Bravo, vous avez gagné !" : "Dommage, vous avez perdu.");
		} while (oui("Rejouer ?"));
	}
}
