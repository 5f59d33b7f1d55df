import java.util.Scanner;

public class Aufgabe2 {

    static java.util.Random zufall = new java.util.Random(System.nanoTime());
    static Scanner eingabe = new Scanner(System.in);

    // Gibt die Spielregeln aus
    static void regeln() {
        System.out.println("Spielregeln: Du bekommst zwei Karten (1 bis 10) und darfst weitere ziehen.");
        System.out.println("Wer naeher an 21 ist, gewinnt. Ueber 21 hat man verloren.");
    }

    // Liefert eine Karte
    static int karte() {
        int k = 0;
        while (k == 0) { k = zufall.nextInt(11); }   // 0 gibt es nicht
        return k;
    }

    // Stellt die Frage, true bei j
    static boolean frage(String text) {
        System.out.print(text + " (j/n): ");
        return eingabe.next().equalsIgnoreCase("j");
    }

    // Zug des Spielers, liefert die Summe
    static int spieler() {
        int[] hand = new int[30];
        hand[0] = karte(); hand[1] = karte();
        int n = 2, summe = hand[0] + hand[1];
        while (true) {
            System.out.print("Deine Karten:");
            for (int i = 0; i < n; i++) System.out.print(" " + hand[i]);
            System.out.println("  Summe: " + summe);
            if (summe > 20 || !frage("Noch eine Karte?")) return summe;
            hand[n] = karte();
            summe += hand[n++];
        }
    }

    // Bekommt beide Summen, liefert den Text
    static String auswerten(int s, int c) {
        if (s > 21 && c > 21) return "Beide ueberkauft - unentschieden.";
        if (s > 21) return "Ueberkauft! Du hast verloren.";
        if (s == c) return "Unentschieden.";
        if (c > 21 || s > c) return "Du hast gewonnen!";
        return "Du hast leider verloren.";
    }

    public static void main(String[] args) {
        regeln();
        do {
            int computer = 15 + karte();
            System.out.println("(Test) Computer hat " + computer);
            int s = spieler();
            System.out.println(auswerten(s, computer));
        } while (frage("Nochmal spielen?"));
        System.out.println("Tschuess");
    }
}
