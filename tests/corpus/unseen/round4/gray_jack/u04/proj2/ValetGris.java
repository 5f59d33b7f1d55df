import java.util.Random;
import java.util.Scanner;

public class ValetGris {
	static Scanner clavier = new Scanner(System.in);

	// affiche les règles
	static void regles() {
		System.out.println("Règles : approchez-vous de 21 sans le dépasser. Les cartes valent de 1 à 10.");
		System.out.println("Il faut faire mieux que la banque pour gagner.");
	}
	// renvoie une carte de 1 à 10
	static int carte() {
		return new Random().nextInt(10) + 1;
	}
	// pose la question, renvoie vrai pour oui
	static boolean oui(String question) {
		System.out.println(question + " (o/n)");
		return clavier.next().equalsIgnoreCase("o");
	}
	// reçoit deux cartes, renvoie le total final du joueur
	static int tour(int a, int b) {
		int total = a + b;
		System.out.println("Vos cartes : " + a + " et " + b + ". Total : " + total);
		while (total < 21 && oui("Encore une carte ?")) {
			int c = carte();
			total += c;
			System.out.println("Vous tirez un " + c + ". Total : " + total);
		}
		return total;
	}
	// reçoit les totaux, affiche le gagnant
	static void resultat(int j, int b) {
		System.out.println("La banque a " + b);
		if (j > 21 || (b <= 21 && b > j)) System.out.println("Vous avez perdu.");
		else if (j == b) System.out.println("Égalité.");
		else System.out.println("Vous avez gagné !");
	}
	public static void main(String[] args) {
		regles();
		do {
			int joueur = tour(carte(), carte());
			resultat(joueur, 15 + carte());
		} while (oui("Rejouer ?"));
	}
}
