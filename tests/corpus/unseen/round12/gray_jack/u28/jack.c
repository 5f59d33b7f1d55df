#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int carte(); int tirer(int); void fin(int,int);

int main(){
 int c,total; char rep='o';
 srand(time(NULL));
 puts("Regles : approchez vous de 21 sans depasser. Le plus proche gagne.");
 while(rep=='o'){
   c=carte();
   total=c+c;
   printf("Vos cartes : %d et %d, total %d\n",c,c,total);
   total=tirer(total);
   fin(total,15+carte());
   printf("Rejouer ? (o/n) "); scanf(" %c",&rep);
 }
 return 0;}

// renvoie une carte
int carte(){ return 1+rand()%10; }

// prend le total, propose des cartes, renvoie le total
int tirer(int t){
 char r='o'; int c;
 while(t<21&&r=='o'){
   printf("Une carte ? (o/n) "); scanf(" %c",&r);
   if(r=='o'){c=carte();t+=c;printf("Vous tirez %d, total %d\n",c,t);}
 }
 return t;}

// prend les 2 totaux et affiche le gagnant
void fin(int j,int o){
 printf("Ordinateur : %d\n",o);
 if(j>21) puts("Vous avez depasse 21, perdu !");
 else if(j>o) puts("Gagne !");
 else if(j==o) puts("Egalite");
 else puts("Perdu !");
}
