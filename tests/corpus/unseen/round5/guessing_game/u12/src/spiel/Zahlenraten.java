package spiel;

import java.util.*;

/**
 * Zahlenraten: der Spieler errät eine Zufallszahl.
 * @author A. Student
 */
public class Zahlenraten {
	static Scanner in = new Scanner(System.in);

	public static void main(String[] args) {
		int zahl = new Random().nextInt(100) + 1;
		int versuche = 0;
		while (true) {
			System.out.println("Dein Tipp (1-100):");
			int tipp = Integer.parseInt(in.nextLine());
			versuche++;
			if (tipp == zahl) {
				break;
			}
			System.out.println(tipp < zahl ? "Die gesuchte Zahl ist größer." : "Die gesuchte Zahl ist kleiner.");
		}
		System.out.println("Richtig! Anzahl der Versuche: " + versuche);
	}
}
