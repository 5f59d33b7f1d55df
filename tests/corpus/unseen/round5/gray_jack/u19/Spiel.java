import java.util.*;
public class Spiel {
	static Random z = new Random();
	static int karte() {
		return z.nextInt(9) + 1;
	}

	public static void main(String[] args) {
		Scanner in = new Scanner(System.in);
		String nochmal;
		do {
			int punkte = karte();
			System.out.println("Erste Karte: "+punkte);
			while (punkte < 21) {
				System.out.println("Noch eine Karte? (y/n)");
				if (!in.next().equals("y")) {
					break;
				}
				int k = karte();
				punkte += k;
				System.out.println("Gezogen: "+k+", Punkte: "+punkte);
			}
			int bank = z.nextInt(7) + 15;
			System.out.println("Die Bank hat "+bank);
			if (punkte > 21) {
				System.out.println("Über 21, verloren!");
			}
			else if (punkte > bank) {
				System.out.println("Gewonnen!");
			}
			else if (punkte == bank) {
				System.out.println("Unentschieden");
			}
			else {
				System.out.println("Verloren!");
			}
			System.out.println("Nochmal spielen? (y/n)");
			nochmal = in.next();
		}
		while (nochmal.equals("y"));
	}

}
