package practica2;

import java.util.Random;
import java.util.Scanner;

public class Veintiuno {

    static Scanner teclado = new Scanner(System.in);

    //programa principal
    public static void main(String[] args) {
        reglas();
        boolean seguir = true;
        while (seguir == true) {
            int puntos = turno(repartir());
            int banca = 15 + carta();
            System.out.println("La banca tiene " + banca + " y tú tienes " + puntos);
            System.out.println(ganador(puntos, banca));
            seguir = preguntar("¿Echamos otra partida?");
        }
        System.out.println("Adiós");
    }

    //saca las reglas por pantalla
    static void reglas() {
        System.out.println("~~~ REGLAS ~~~");
        System.out.println("Recibes dos cartas (del 1 al 10) y puedes pedir más.");
        System.out.println("Gana quien se acerque más a 21 sin pasarse. El empate es para la banca.");
    }

    //devuelve una carta al azar
    static int carta() {
        Random r = new Random();
        return r.nextInt(10) + 1;
    }

    //reparte dos y devuelve la suma
    static int repartir() {
        int[] c = {carta(), carta()};
        System.out.println();
        System.out.println("Primera carta: " + c[0]);
        System.out.println("Segunda carta: " + c[1]);
        return c[0] + c[1];
    }

    //recibe la pregunta, devuelve true si dice que sí
    static boolean preguntar(String texto) {
        while (true) {
            System.out.println(texto + " (s/n)");
            String r = teclado.next().toLowerCase();
            if (r.equals("s") || r.equals("si")) return true;
            if (r.equals("n") || r.equals("no")) return false;
            System.out.println("No te entiendo");
        }
    }

    //recibe los puntos y va pidiendo cartas, devuelve los puntos finales
    static int turno(int puntos) {
        while (puntos < 21 && preguntar("Llevas " + puntos + " puntos. ¿Quieres carta?")) {
            int nueva = carta();
            System.out.println("Te sale un " + nueva);
            puntos += nueva;
        }
        return puntos;
    }

    //recibe las dos manos y devuelve el mensaje
    static String ganador(int yo, int banca) {
        if (yo > 21) return "Te has pasado, pierdes.";
        else if (banca > 21) return "La banca se pasa. ¡Has ganado!";
        else if (yo > banca) return "¡Has ganado!";
        else return "Gana la banca.";
    }
}
