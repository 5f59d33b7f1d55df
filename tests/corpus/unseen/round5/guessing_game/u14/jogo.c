#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define MAX 10

int main() {
    int chute, i, acertou = 0;
    srand(time(NULL));
    int secreto = rand() % 101;
    printf("*** Jogo de adivinhacao ***\n");
    for (i = 1; i <= MAX; i++) {
        printf("Tentativa %d de %d\nQual o seu chute? ", i, MAX);
        scanf("%d", &chute);
        if (chute == secreto) {
            acertou = 1;
            break;
        }
        if (chute > secreto) printf("Seu chute foi maior que o numero secreto\n");
        else printf("Seu chute foi menor que o numero secreto\n");
    }
    if (acertou) printf("Parabens! Voce acertou!\n");
    else printf("Voce perdeu, era %d\n", secreto);
    system("pause");
    return 0;
}
