import java.util.Scanner;

public class Jogo {
    static Scanner ler = new Scanner(System.in);

    public static void main(String[] args) {
        regras();
        int op = 1;
        while (op == 1) {
            int jogador = comprar(inicio());
            int mesa = 15 + sorteia();
            vencedor(jogador, mesa);
            System.out.println("Jogar novamente? 1-Sim 2-Nao");
            op = ler.nextInt();
        }
    }

    // mostra as regras
    static void regras() {
        System.out.println("Regras: chegue o mais perto de 21 sem estourar. As cartas valem de 1 a 10.");
        System.out.println("Quem passar de 21 perde.");
    }

    // retorna uma carta
    static int sorteia() {
        return new java.util.Random().nextInt(10) + 1;
    }

    // retorna a soma das duas primeiras cartas
    static int inicio() {
        int[] c = {sorteia(), sorteia()};
        System.out.println("Suas cartas: " + c[0] + " e " + c[1]);
        System.out.println("Total: " + (c[0] + c[1]));
        return c[0] + c[1];
    }

    // recebe o total e retorna o total depois de comprar
    static int comprar(int total) {
        while (total < 21) {
            System.out.println("Mais uma carta? 1-Sim 2-Nao");
            if (ler.nextInt() == 2) break;
            int nova = sorteia();
            total += nova;
            System.out.println("Carta: " + nova);
            System.out.println("Total: " + total);
        }
        return total;
    }

    // recebe os totais e mostra quem ganhou
    static void vencedor(int jogador, int mesa) {
        System.out.println("Computador: " + mesa);
        if (jogador > 21) {
            System.out.println("Estourou! Voce perdeu");
        } else if (jogador > mesa) {
            System.out.println("Voce ganhou");
        } else if (jogador == mesa) {
            System.out.println("Empatou");
        } else {
            System.out.println("Voce perdeu");
        }
    }
}
