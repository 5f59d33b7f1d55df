// Autor: A. Student
import java.util.Scanner;

public class Veintiuno {
    static Scanner teclado = new Scanner(System.in);

    public static void main(String[] args) {
        reglas();
        do {
            int jugador = pedir(repartir());
            int banca = 15 + carta();
            System.out.println("La banca tiene " + banca);
            System.out.println(resultado(jugador, banca));
        } while (pregunta("¿Jugar otra vez? (s/n)"));
        System.out.println("Adiós");
    }

    // Muestra las reglas, no recibe ni devuelve nada
    static void reglas() {
        System.out.println("Reglas: recibes dos cartas de 1 a 10 y puedes pedir más.");
        System.out.println("Gana quien se acerque más a 21 sin pasarse.");
    }

    // Devuelve una carta al azar
    static int carta() {
        return (int) (Math.random() * 10 + 1);
    }

    // Recibe un texto y devuelve true si contestan que sí
    static boolean pregunta(String texto) {
        System.out.println(texto);
        return teclado.next().equalsIgnoreCase("s");
    }

    // Reparte dos cartas y devuelve la suma
    static int repartir() {
        int a = carta(), b = carta();
        System.out.println("Tus cartas: " + a + " y " + b + ". Total: " + (a + b));
        return a + b;
    }

    // Recibe la suma, ofrece cartas y devuelve la suma final
    static int pedir(int suma) {
        while (suma < 21 && pregunta("¿Quieres otra carta? (s/n)")) {
            int c = carta();
            suma += c;
            System.out.println("Sacas un " + c + ". Total: " + suma);
        }
        return suma;
    }

    // Recibe los dos totales y devuelve el mensaje final
    static String resultado(int j, int b) {
        if (j > 21) return "Te pasaste. Has perdido.";
        if (b > 21 || j > b) return "¡Has ganado!";
        if (j == b) return "Empate.";
        return "Has perdido.";
    }
}
