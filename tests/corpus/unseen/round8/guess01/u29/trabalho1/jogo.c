#include <stdio.h>
#include <stdlib.h>

int tabela[8][2], j1, j2, j3, placar;

void jogar(){
    int palpite, valor, linha;
    while(placar < 10 && placar > -10){
        linha = j3*4 + j2*2 + j1;
        if(tabela[linha][0] == tabela[linha][1]){
            if(j1 == 0) palpite = 1; else palpite = 0;
        }else{
            if(tabela[linha][0] > tabela[linha][1]) palpite = 0; else palpite = 1;
        }
        printf("\nDigite 0 ou 1 (-1 para sair): ");
        scanf("%d", &valor);
        if(valor == -1){
            printf("Saindo do jogo...\n");
            exit(0);
        }
        if(valor == 0 || valor == 1){
            tabela[linha][valor]++;
            j3 = j2; j2 = j1; j1 = valor;
            if(valor == palpite){ placar--; printf("O computador acertou!"); }
            else{ placar++; printf("O computador nao acertou!"); }
            printf("\nPLACAR: %d\n", placar);
        }else printf("Valor invalido\n");
    }
    if(placar == 10) printf("\nVoce venceu!\n");
    else printf("\nO computador venceu!\n");
}

int main(){
    int op;
    printf("===== TRABALHO 1: ZERO OU UM =====\nAluno: rteix4 - Turma de quinta, 8h\n\n");
    printf("Regras: o computador tenta prever o seu numero. Se acertar o placar desce, se errar sobe.\n");
    printf("Com 10 voce vence e com -10 ele vence.\n");
    do{
        printf("\n1 - Jogar\n2 - Sobre\n3 - Sair\nOpcao: ");
        scanf("%d", &op);
        switch(op){
            case 1: jogar(); op = 3; break;
            case 2: printf("Feito em C, etapa 4.\n"); break;
            case -1:
            case 3: printf("Saindo...\n"); op = 3; break;
            default: printf("Opcao invalida\n");
        }
    }while(op != 3);
    return 0;
}
