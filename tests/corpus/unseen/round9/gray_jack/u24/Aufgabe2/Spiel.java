import java.util.Random;
import java.util.Scanner;

public class Spiel {

	Random zufall = new Random();
	Scanner eingabe = new Scanner(System.in);

	// startet alles
	public static void main(String[] args) throws InterruptedException {
		Spiel s = new Spiel();
		s.regeln();
		do {
			int hand = s.ziehen(s.austeilen());
			Thread.sleep(300);
			s.auswerten(hand, s.karte() + 15);
		} while (s.ja("Nochmal spielen"));
		System.out.println("Tschuess!");
	}

	// gibt die Regeln aus
	void regeln() {
		System.out.println("Spielregeln: Du bekommst 2 Karten (1 bis 10) und darfst weitere ziehen.");
		System.out.println("Wer naeher an 21 ist gewinnt, wer drueber ist verliert.");
	}

	// Rueckgabe: Karte 1-10 (bei 0 einfach nochmal)
	int karte() {
		int k = 0;
		while (k == 0) k = zufall.nextInt(11);
		return k;
	}

	// Parameter: Frage, Rueckgabe: true bei j
	boolean ja(String frage) {
		System.out.print(frage + "? [j/n] ");
		return eingabe.next().charAt(0) == 'j';
	}

	// Rueckgabe: Summe der ersten beiden Karten
	int austeilen() {
		int k1 = karte(); int k2 = karte();
		System.out.printf("%nDeine Karten: %d und %d, zusammen %d%n", k1, k2, k1 + k2);
		return k1 + k2;
	}

	// Parameter: bisherige Summe, Rueckgabe: Endsumme
	int ziehen(int summe) {
		if (summe > 20 || !ja("Noch eine Karte")) return summe;
		int k = karte();
		System.out.printf("Gezogen: %d, zusammen %d%n", k, summe + k);
		return ziehen(summe + k);
	}

	// Parameter: beide Summen, schreibt wer gewonnen hat
	void auswerten(int ich, int pc) {
		System.out.printf("Der Computer hat %d%n", pc);
		if (ich > 21 && pc > 21) System.out.println("Beide ueberkauft - unentschieden.");
		else if (ich > 21) System.out.println("Ueberkauft - leider verloren.");
		else if (pc > 21 || ich > pc) System.out.println("Du hast gewonnen!");
		else if (ich == pc) System.out.println("Unentschieden.");
		else System.out.println("Leider verloren.");
	}
}
