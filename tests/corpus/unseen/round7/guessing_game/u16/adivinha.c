#include <stdio.h>
#include <stdlib.h>

int main(){
int segredo, palpite, i;
    srand(time(NULL));
  segredo = rand() % 101;
        printf("teste: %d\n", segredo);
printf("Descubra o número! Você tem 10 chances.\n");

    for(i=1;i<=10;i++){
    printf("Palpite %d: ", i);
scanf("%d", &palpite);
            if(palpite == segredo){
    printf("Parabéns, você acertou em %d tentativas!\n", i);
  return 0;
            }
  else if(segredo > palpite){
printf("Errou, o número é maior que %d\n", palpite);
      }
        else{
        printf("Errou, o número é menor que %d\n", palpite);
}
        }
  printf("Acabaram as chances.\n");
return 0;
}
