#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *jogadas;   // guarda tudo, começa com 000
int n = 3, placar;

int contar(char depois){
    int i, q = 0;
    for(i = 0; i + 3 < n; i++)
        if(strncmp(jogadas + i, jogadas + n - 3, 3) == 0 && jogadas[i+3] == depois) q++;
    return q;
}

int main(){
    int x, palpite;
    jogadas = malloc(4);
    strcpy(jogadas, "000");
    printf("Trabalho 1 - Aluno: Teodorico Valmarães - Turma A\n");
    printf("Digite 0 ou 1. Se o computador adivinhar o placar cai, senão sobe.\nCom -10 ele vence, com 10 você vence. -1 encerra.\n");
    while(placar != 10 && placar != -10){
        if(contar('0') > contar('1')) palpite = 0;
        else if(contar('0') < contar('1')) palpite = 1;
        else palpite = jogadas[n-1] == '0';
        printf("\nSua jogada: ");
        scanf("%d", &x);
        if(x == -1){ printf("Jogo encerrado.\n"); return 0; }
        if(x > 1 || x < 0){ printf("Jogada inválida\n"); continue; }
        jogadas = realloc(jogadas, n + 2);
        jogadas[n++] = '0' + x;
        jogadas[n] = 0;
        if(x == palpite) placar--; else placar++;
        printf("Histórico: %s\nPalpite: %d\nPlacar: %d\n", jogadas + 3, palpite, placar);
    }
    if(placar == 10) printf("Parabéns, você venceu!\n");
    else printf("Você não venceu, o computador levou essa.\n");
    return 0;
}
