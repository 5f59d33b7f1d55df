#include <stdio.h>
// Belmira Ventolinha - etapa 2
int zeros, uns, placar, anterior;

int main(){
    int n, palpite;
    printf("Trabalho 1 - Belmira Ventolinha - turma de terca\n");
    printf("Digite 0 ou 1. Se o computador acertar voce perde 1 ponto, se errar voce ganha 1.\n10 voce vence, -10 o computador vence, -1 sai.\n");
    while(1){
        // escolhe o que o jogador mais usou
        if(zeros > uns) palpite = 0;
        else if(uns > zeros) palpite = 1;
        else palpite = !anterior;

        printf("Sua jogada: ");
        scanf("%d", &n);
        if(n == -1){
            printf("Saindo do jogo\n");
            break;
        }
        if(n == 0) zeros++; else uns++;
        anterior = n;
        if(n == palpite) placar--; else placar++;
        printf("Palpite: %d\nPlacar: %d\n\n", palpite, placar);
        if(placar == 10){ printf("Voce venceu!\n"); break; }
        if(placar == -10){ printf("O computador venceu!\n"); break; }
    }
    return 0;
}
