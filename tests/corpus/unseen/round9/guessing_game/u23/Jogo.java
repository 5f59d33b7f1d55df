import java.util.Scanner;
import java.util.Random;

/** Jogo de adivinhação - trabalho 4
 *  o computador sorteia de 1 a 100 e mostra a faixa que sobrou */
public class Jogo {
public static void main(String[] args) {
Scanner ler = new Scanner(System.in);
Random gerador = new Random();
int sorteado = gerador.nextInt(100) + 1;
int ini = 1, fim = 100, cont = 0;
while (true) {
for (int i = 1; i <= 100; i++) {
if (i < ini || i > fim) {
System.out.print("_");
} else {
System.out.print("*");
}
}
System.out.print("\nDigite seu palpite: ");
int p = Integer.parseInt(ler.nextLine());
cont++;
if (p < 1 || p > 100) {
System.out.println("Valor inválido! Use de 1 a 100.");
} else if (p == sorteado) {
break;
} else if (p < ini || p > fim) {
System.out.println("Palpite ruim, esse já tinha sido descartado.");
} else if (p < sorteado) {
System.out.println("Errou, muito baixo.");
ini = p + 1;
} else {
System.out.println("Errou, muito alto.");
fim = p - 1;
}
}
if (cont == 1) {
System.out.println("Parabéns, acertou com 1 tentativa!");
} else {
System.out.println("Parabéns, acertou com " + cont + " tentativas!");
}
ler.close();
}
}
