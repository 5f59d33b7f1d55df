import java.util.Random;
import java.util.Scanner;

/**
 * Übungsblatt 4, Aufgabe 2
 * Der Computer denkt sich eine Zahl aus und man muss sie erraten.
 * @author Jannik
 */
public class Ratespiel {
    public static void main(String[] args) {
        Scanner eingabe = new Scanner(System.in);
        int gesucht = new Random().nextInt(101);
        int versuche = 0;
        int tipp;

        System.out.println("Zahlenraten (0 bis 100)");
        do {
            versuche++;
            System.out.print(versuche + ". Tipp: ");
            tipp = eingabe.nextInt();
            if (gesucht > tipp) {
                System.out.println("Meine Zahl ist größer.");
            } else if (gesucht < tipp) {
                System.out.println("Meine Zahl ist kleiner.");
            }
        } while (tipp != gesucht);

        System.out.println("Richtig! Du hast " + versuche + " Versuche gebraucht.");
    }
}
