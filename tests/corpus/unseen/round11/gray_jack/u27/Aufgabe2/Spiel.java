import java.util.*;

public class Spiel
{
    private Scanner eingabe = new Scanner(System.in);
    private Random zufall = new Random();

    /** Startet das Programm. */
    public static void main(String[] args)
    {
        Spiel s = new Spiel();
        s.regeln();
        s.runde(1);
    }

    /** Gibt die Regeln aus. */
    void regeln()
    {
        System.out.println("Spielregeln: Du bekommst zwei Karten (1 bis 10) und darfst weitere ziehen.");
        System.out.println("Wer näher an 21 ist, gewinnt. Über 21 hat man verloren.");
    }

    /** Spielt Runde nr und ruft sich bei Bedarf selbst wieder auf. */
    void runde(int nr)
    {
        System.out.println("\n" + nr + ". Runde");
        int summe = ziehen(karte() + karte());
        int computer = 15 + zufall.nextInt(10) + 1;
        System.out.println("Der Computer hat " + computer + ".");
        System.out.println(auswerten(summe, computer));
        System.out.println("Nochmal spielen? (ja/nein)");
        if (eingabe.next().equals("ja")) runde(nr + 1);
        else System.out.println("Tschüss!");
    }

    /** Zieht eine Karte, zeigt sie und gibt sie zurueck. */
    int karte()
    {
        int k = zufall.nextInt(10) + 1;
        System.out.println("Deine Karte: " + k);
        return k;
    }

    /** Bekommt die Summe, fragt nach Karten, liefert die Endsumme. */
    int ziehen(int summe)
    {
        System.out.println("Deine Summe: " + summe);
        if (summe > 20) return summe;
        System.out.println("Noch eine Karte? (ja/nein)");
        return eingabe.next().equals("ja") ? ziehen(summe + karte()) : summe;
    }

    /** Bekommt beide Summen, liefert den Ergebnistext. */
    String auswerten(int ich, int computer)
    {
        if (ich > 21) return "Überkauft! Du hast verloren.";
        if (computer > 21 || ich > computer) return "Du hast gewonnen!";
        if (ich == computer) return "Unentschieden.";
        return "Leider nicht gewonnen, der Computer war besser.";
    }
}
