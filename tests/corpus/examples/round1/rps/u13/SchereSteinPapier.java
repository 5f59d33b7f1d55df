import java.util.Random;
import java.util.Scanner;

public class SchereSteinPapier {
    public static void main(String[] args) {
        String[] namen = {"Schere", "Stein", "Papier"};
        Scanner sc = new Scanner(System.in);
        int spieler = 0, rechner = 0;
        while (spieler < 3 && rechner < 3) {
            System.out.print("Deine Wahl (1 = Schere, 2 = Stein, 3 = Papier): ");
            int w = sc.nextInt() - 1;
            if (w < 0 || w > 2) {
                System.out.println("Falsche Eingabe, bitte noch einmal.");
                continue;
            }
            int z = new Random().nextInt(3);
            System.out.println("Der Computer nimmt " + namen[z] + ".");
            if (w == z) {
                System.out.println("Unentschieden.");
            } else if (w == (z + 1) % 3) {
                System.out.println("Du gewinnst die Runde!");
                spieler++;
            } else {
                System.out.println("Der Computer gewinnt die Runde.");
                rechner++;
            }
            System.out.println("Spielstand: Du " + spieler + " : " + rechner + " Computer");
        }
        System.out.println(spieler == 3 ? "Du hast das Spiel gewonnen!" : "Du hast das Spiel leider verloren.");
    }
}
