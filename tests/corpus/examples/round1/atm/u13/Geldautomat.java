import java.util.Locale;
import java.util.Scanner;

public class Geldautomat {
    static Scanner eingabe = new Scanner(System.in);

    static long betrag() {
        System.out.print("Betrag in Euro: ");
        return Math.round(Double.parseDouble(eingabe.next().replace(',', '.')) * 100);
    }

    public static void main(String[] args) {
        long konto = 10000;
        while (true) {
            System.out.println("(1) Kontostand anzeigen\n(2) Einzahlen\n(3) Abheben\n(9) Beenden");
            System.out.print("Ihre Auswahl: ");
            long b;
            switch (eingabe.next()) {
                case "1":
                    System.out.printf(Locale.GERMANY, "Kontostand: %.2f EUR%n", konto / 100.0);
                    break;
                case "2":
                    b = betrag();
                    if (b <= 0) System.out.println("Der Betrag muss positiv sein.");
                    else { konto += b; System.out.println("Einzahlung gebucht."); }
                    break;
                case "3":
                    b = betrag();
                    if (b <= 0) System.out.println("Der Betrag muss positiv sein.");
                    else if (b > konto) System.out.println("Ihr Guthaben reicht nicht aus.");
                    else { konto -= b; System.out.println("Bitte entnehmen Sie das Geld."); }
                    break;
                case "9":
                    System.out.println("Auf Wiedersehen!");
                    return;
                default:
                    System.out.println("Unbekannte Auswahl.");
            }
        }
    }
}
