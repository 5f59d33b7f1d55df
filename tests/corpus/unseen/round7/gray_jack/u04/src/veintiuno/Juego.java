package veintiuno;

import java.util.Scanner;

public class Juego {

    public static void main(String[] args) {
        int banca = (int) (Math.random() * 9 + 1) + (int) (Math.random() * 9 + 1);
        int carta1 = (int) (Math.random() * 9 + 1);
        int carta2 = (int) (Math.random() * 9 + 1);
        int puntos = carta1 + carta2;
        boolean seguir = true;

        System.out.println("¡Bienvenido al BlackJack!");
        System.out.println("Tus cartas son " + carta1 + " y " + carta2);

        while (seguir && puntos < 21) {
            System.out.println("Llevas " + puntos + " puntos. ¿Quieres otra carta? (s/n)");
            Scanner teclado = new Scanner(System.in);
            String r = teclado.nextLine();
            if (r.equalsIgnoreCase("s")) {
                int nueva = (int) (Math.random() * 9 + 1);
                System.out.println("Te salió un " + nueva);
                puntos += nueva;
            } else {
                seguir = false;
            }
        }

        System.out.println("Tus puntos: " + puntos);
        System.out.println("Puntos de la banca: " + banca);
        if (puntos > 21) {
            System.out.println("Te pasaste, has perdido");
        } else if (puntos > banca) {
            System.out.println("¡Has ganado!");
        } else if (puntos == banca) {
            System.out.println("Empate");
        } else {
            System.out.println("Gana la banca");
        }
    }
}
