// Autor: A. Estudiante
import java.util.Scanner;

public class JuegoGris {

    /** Imprime las reglas. No recibe ni devuelve nada. */
    static void reglas() {
        System.out.println("Reglas: recibes dos cartas del 1 al 10 y puedes pedir más.");
        System.out.println("Gana quien quede más cerca de 21 sin pasarse.");
    }

    /** Devuelve un número entre 1 y tope. */
    static int azar(int tope) {
        return 1 + (int) (tope * Math.random());
    }

    /** Recibe el teclado, juega el turno y devuelve los puntos. */
    static int turno(Scanner t) {
        int a = azar(10);
        int b = azar(10);
        int puntos = a + b;
        System.out.println("Tus cartas: " + a + " y " + b + ". Llevas " + puntos);
        while (puntos < 21) {
            System.out.print("¿Otra carta? (s/n): ");
            if (!t.next().equalsIgnoreCase("s")) break;
            int c = azar(10);
            puntos += c;
            System.out.println("Sacaste " + c + ". Llevas " + puntos);
        }
        return puntos;
    }

    /** Recibe los dos totales y dice quién gana. */
    static void resultado(int yo, int banca) {
        System.out.println("La banca tiene " + banca);
        if (yo > 21) System.out.println("Te pasaste, perdiste.");
        else if (banca > 21 || yo > banca) System.out.println("¡Ganaste!");
        else if (yo == banca) System.out.println("Empate.");
        else System.out.println("Perdiste.");
    }

    public static void main(String[] args) {
        Scanner t = new Scanner(System.in);
        reglas();
        do {
            int yo = turno(t);
            resultado(yo, 15 + azar(10));
            System.out.print("¿Jugar de nuevo? (s/n): ");
        } while (t.next().equalsIgnoreCase("s"));
    }
}
