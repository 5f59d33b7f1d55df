import java.util.Random;
import java.util.Scanner;

public class VinteEUm {

    static int jogador, mesa;
    static Random sorteio = new Random();

    // programa principal
    public static void main(String[] args) {
        System.out.println("=== JOGO 21 ===");
        System.out.println("Regras: cada carta vale de 1 a 10. Ganha quem chegar mais perto de 21.");
        System.out.println("Quem passar de 21 perde.");
        String resp;
        do {
            vezDoJogador();
            vezDaMesa();
            resultado();
            System.out.print("Jogar novamente? (S/N): ");
            resp = new Scanner(System.in).next();
        } while (resp.equalsIgnoreCase("S"));
    }

    // dá as cartas e pergunta se quer mais
    static void vezDoJogador() {
        Scanner ler = new Scanner(System.in);
        int c1 = sorteio.nextInt(10) + 1;
        int c2 = sorteio.nextInt(10) + 1;
        jogador = c1 + c2;
        System.out.println("\nSuas cartas: " + c1 + " e " + c2 + " (soma " + jogador + ")");
        while (jogador < 21) {
            System.out.print("Mais uma carta? (S/N): ");
            if (!ler.next().equalsIgnoreCase("S")) {
                break;
            }
            int c = sorteio.nextInt(10) + 1;
            jogador += c;
            System.out.println("Você tirou " + c + " (soma " + jogador + ")");
        }
    }

    // a mesa compra até 17
    static void vezDaMesa() {
        mesa = 0;
        while (mesa < 17) {
            mesa += sorteio.nextInt(10) + 1;
        }
        System.out.println("A mesa fez " + mesa);
    }

    // mostra quem ganhou
    static void resultado() {
        if (jogador > 21) {
            System.out.println("Estourou! Você perdeu.");
        } else if (mesa > 21 || jogador > mesa) {
            System.out.println("Você ganhou!");
        } else if (jogador == mesa) {
            System.out.println("Deu empate.");
        } else {
            System.out.println("Você perdeu.");
        }
    }
}
