import java.util.Scanner;

public class Aufgabe2 {

	static Scanner eingabe = new Scanner(System.in);

	// Hauptprogramm
	public static void main(String[] args) {
		regeln();
		boolean weiter = true;
		while (weiter) {
			int spieler = austeilen();
			spieler = ziehen(spieler);
			int bank = 15 + karte();
			auswerten(spieler, bank);
			System.out.println("Nochmal spielen? (j/n)");
			weiter = ja();
		}
		System.out.println("Tschüss!");
	}

	// gibt die Regeln aus
	static void regeln() {
		System.out.println("Spielregeln: Komm so nah wie möglich an 21, aber nicht darüber.");
		System.out.println("Wer näher dran ist gewinnt. Bei Gleichstand gewinnt die Bank.");
	}

	// liest eine Antwort, true bei j
	static boolean ja() {
		System.out.print("> ");
		return eingabe.next().toLowerCase().charAt(0) == 'j';
	}

	// liefert Zufallszahl 1 bis 10
	static int karte() {
		return (int) (Math.random() * 100) % 10 + 1;
	}

	// liefert Summe der ersten beiden Karten
	static int austeilen() {
		int k1 = karte();
		int k2 = karte();
		System.out.println("Deine Karten: " + k1 + " und " + k2 + " (Summe " + (k1 + k2) + ")");
		return k1 + k2;
	}

	// bekommt die Summe, liefert die neue Summe
	static int ziehen(int summe) {
		System.out.println("j = noch eine Karte, n = keine mehr");
		while (summe < 21 && ja()) {
			int k = karte();
			summe += k;
			System.out.println("Gezogen: " + k + " (Summe " + summe + ")");
		}
		return summe;
	}

	// bekommt beide Summen, gibt den Sieger aus
	static void auswerten(int s, int b) {
		System.out.println("Die Bank hat " + b);
		if (s > 21) {
			System.out.println("Überkauft! Du hast verloren.");
		} else {
			if (b > 21 || s > b) {
				System.out.println("Du hast gewonnen!");
			} else {
				System.out.println("Leider nicht gewonnen, die Bank gewinnt.");
			}
		}
	}
}
