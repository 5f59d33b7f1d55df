#include <stdio.h>
#include <stdlib.h>

int main(){
    int m[8][2], i, h = 0, placar = 0, jog, palpite;
    for(i=0;i<8;i++){ m[i][0]=0; m[i][1]=0; }

    printf("Jogo da previsão - Autor: aluno 2291, turma B\n");
    printf("Digite 0 ou 1. Se eu adivinhar você perde um ponto, senão ganha um.\n");
    printf("O jogo acaba em 10 ou -10.\n");

    while(placar != 10 && placar != -10){
        if(m[h][0] > m[h][1]) palpite = 0;
        else if(m[h][0] < m[h][1]) palpite = 1;
        else palpite = rand()%2; /* empate: sorteia */

        do{
            printf("Sua jogada: ");
            scanf("%d",&jog);
        }while(jog<0 || jog>1);

        m[h][jog]++;
        h = (h%4)*2 + jog;
        if(jog == palpite) placar--;
        else placar++;

        for(i=0;i<8;i++)
            printf("%d%d%d -> %d %d\n", i/4, (i/2)%2, i%2, m[i][0], m[i][1]);
        printf("Placar: %d\n\n", placar);
    }
    if(placar == 10) printf("Parabéns, você venceu!\n");
    else printf("O computador venceu!\n");
    return 0;
}
