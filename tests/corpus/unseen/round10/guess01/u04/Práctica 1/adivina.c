#include<stdio.h>

int veces[2][2][2][2];
int a=0,b=0,c=0; // c es la más reciente
int puntos=0, jugada, pronostico;

int main(){
	puts("Práctica 1: adivina 0/1");
	puts("Autor: mgq33 - Laboratorio: martes 10h");
	puts("Instrucciones: escribe 0 ó 1. Si la máquina lo adivina pierdes un punto, si no ganas uno.");
	puts("Con 10 ganas tú y con -10 gana la máquina. Para salir escribe -1.");
	for(;;){
		if(veces[a][b][c][0]>veces[a][b][c][1]){
			pronostico=0;
		}else{
			if(veces[a][b][c][0]<veces[a][b][c][1]){
				pronostico=1;
			}else{
				pronostico=!c;
			}
		}
		printf("\n¿Cuál es tu número? ");
		scanf("%i",&jugada);
		while(jugada>1||jugada<-1){
			printf("¡Sólo 0 ó 1! Otra vez: ");
			scanf("%i",&jugada);
		}
		if(jugada==-1){ puts("¡Hasta luego!"); return 0; }
		if(jugada==pronostico) puntos--; else puntos++;
		printf("La máquina pensó %i\nPuntuación: %i\n",pronostico,puntos);
		veces[a][b][c][jugada]++;
		a=b;b=c;c=jugada;
		if(puntos>=10){ puts("¡Enhorabuena, has ganado!"); return 0; }
		if(puntos<=-10){ puts("Has perdido, gana la máquina."); return 0; }
	}
}
