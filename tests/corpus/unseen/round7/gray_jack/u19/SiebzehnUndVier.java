import java.util.Scanner;

public class SiebzehnUndVier {

	static Scanner eingabe = new Scanner(System.in);

	static int ziehen() {
		int k = (int) (Math.random() * 13) + 1;
		return k > 10 ? 10 : k;
	}

	public static void main(String[] args) {
		String nochmal = "j";
		while (nochmal.equals("j")) {
			int bank = ziehen();
			int punkte = 0;
			int anzahl = 0;
			int wahl = 1;

			while (wahl == 1) {
				int karte = ziehen();
				if (karte == 1) {
					System.out.println("Ein Ass! Soll es 1 oder 11 zählen?");
					karte = eingabe.nextInt();
				}
				punkte += karte;
				anzahl++;
				System.out.println("Karte: " + karte + " - Punkte: " + punkte);
				if (punkte > 21) {
					break;
				}
				if (anzahl >= 2) {
					System.out.println("Noch eine Karte? (1 = ja, 0 = nein)");
					wahl = eingabe.nextInt();
				}
			}

			if (punkte > 21) {
				System.out.println("Über 21, leider verloren!");
			} else {
				while (bank < 17) {
					bank += ziehen();
				}
				System.out.println("Die Bank hat " + bank);
				if (bank > 21 || punkte > bank) {
					System.out.println("Glückwunsch, du hast gewonnen!");
				} else if (bank == punkte) {
					System.out.println("Unentschieden");
				} else {
					System.out.println("Die Bank gewinnt.");
				}
			}

			System.out.println("Neues Spiel? (j/n)");
			nochmal = eingabe.nextLine();
		}
		System.out.println("Tschüss");
	}
}
