#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int main() {
    int jogador = 0, pc = 0, soma, dado, op;
    srand(time(NULL));
    printf("JOGO DO PORCO\n");
    while (jogador < 50 && pc < 50) {
        soma = 0;
        printf("\nSua vez!\n");
        do {
            dado = rand() % 6 + 1;
            printf("Você tirou %d\n", dado);
            if (dado == 1) { printf("Perdeu os pontos da rodada.\n"); soma = 0; break; }
            soma += dado;
            printf("Total da rodada: %d\n1 - Jogar de novo\n2 - Parar\nOpção: ", soma);
            if (scanf("%d", &op) != 1) return 0;
        } while (op != 2);
        jogador += soma;
        printf("Placar: Você %d x %d Computador\n", jogador, pc);
        if (jogador >= 50) break;
        soma = 0;
        printf("\nVez do computador.\n");
        while (soma < 20) {
            dado = rand() % 6 + 1;
            printf("O computador tirou %d\n", dado);
            if (dado == 1) { printf("O computador perdeu os pontos da rodada.\n"); soma = 0; break; }
            soma += dado;
        }
        if (soma > 0) printf("O computador parou e guardou %d pontos.\n", soma);
        pc += soma;
        printf("Placar: Você %d x %d Computador\n", jogador, pc);
    }
    if (jogador >= 50) printf("Parabéns, você venceu!\n");
    else printf("O computador venceu!\n");
    return 0;
}
