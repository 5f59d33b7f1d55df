import java.util.Random;
import java.util.Scanner;

public class Porco {
    static Scanner teclado = new Scanner(System.in);
    static Random dado = new Random();

    static int jogar(boolean humano, int pontos) {
        int soma = 0;
        String quem = humano ? "Jogador" : "Computador";
        while (true) {
            int d = 1 + dado.nextInt(6);
            System.out.println(quem + " tirou " + d);
            if (d == 1) {
                System.out.println(quem + " perdeu a vez!");
                return 0;
            }
            soma += d;
            System.out.println("Total da rodada: " + soma);
            if (humano) {
                System.out.print("1 - Jogar de novo\n2 - Parar\nEscolha: ");
                if (teclado.nextInt() == 2) return soma;
            } else if (soma >= 20 || pontos + soma >= 50) {
                System.out.println("Computador parou.");
                return soma;
            }
        }
    }

    public static void main(String[] args) {
        int j = 0, c = 0;
        boolean vez = true;
        while (j < 50 && c < 50) {
            if (vez) j += jogar(true, j);
            else c += jogar(false, c);
            System.out.println("Placar: Jogador " + j + " x " + c + " Computador\n");
            vez = !vez;
        }
        System.out.println(j >= 50 ? "O jogador venceu!" : "O computador venceu!");
    }
}
