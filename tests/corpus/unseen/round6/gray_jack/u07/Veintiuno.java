import java.util.Random;
import java.util.Scanner;

public class Veintiuno {
    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        Random azar = new Random();
        int jugador = azar.nextInt(10) + 1;
        int banca = 0;
        System.out.println("Juego del 21");
        System.out.println("Tu primera carta es: " + jugador);

        boolean sigue = true;
        while (sigue && jugador < 21) {
            System.out.print("¿Quieres otra carta? (s/n): ");
            String resp = teclado.nextLine();
            if (resp.equalsIgnoreCase("s")) {
                int carta = azar.nextInt(10) + 1;
                jugador = jugador + carta;
                System.out.println("Sacaste un " + carta + ". Llevas " + jugador + " puntos.");
            } else {
                sigue = false;
            }
        }

        // turno de la banca
        while (banca < 17) {
            banca = banca + azar.nextInt(10) + 1;
        }
        System.out.println("La banca tiene " + banca + " puntos.");

        if (jugador > 21) {
            System.out.println("Te pasaste. Perdiste.");
        } else if (banca > 21 || jugador > banca) {
            System.out.println("¡Ganaste!");
        } else if (jugador == banca) {
            System.out.println("Empate.");
        } else {
            System.out.println("Perdiste.");
        }
    }
}
