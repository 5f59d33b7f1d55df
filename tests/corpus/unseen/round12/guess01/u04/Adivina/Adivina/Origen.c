#define _CRT_SECURE_NO_WARNINGS
#include <stdio.h>
#include <stdlib.h>

int ceros[8], unos[8];
int puntaje, jugada, pronostico;
int j1, j2, j3;

int main()
{
	int fila;
	printf("Práctica 1: juego del 0 y el 1\nAlumna: Itzel Barrancosa\nLaboratorio: martes 12:00\n\n");
	printf("Instrucciones: escribe 0 o 1. Si la máquina lo adivina se resta un punto,\nsi falla se suma uno. Con -10 gana la máquina, con 10 ganas tú. Para salir, -1.\n");
	for (;;)
	{
		fila = j3 * 4 + j2 * 2 + j1;
		pronostico = 1 - j1; //empate
		if (ceros[fila] > unos[fila]) pronostico = 0;
		if (ceros[fila] < unos[fila]) pronostico = 1;

		printf("\n¿0 o 1? ");
		scanf("%i", &jugada);
		while (jugada > 1 || jugada < -1) {
			printf("Eso no vale, otra vez: ");
			scanf("%i", &jugada);
		}
		if (jugada == -1) { printf("¡Hasta luego!\n"); break; }

		if (jugada == pronostico) { puntaje--; printf("La máquina acertó."); }
		else { puntaje++; printf("La máquina no acertó."); }
		printf(" Llevas %i puntos\n", puntaje);

		if (jugada) unos[fila]++; else ceros[fila]++;
		j3 = j2;
		j2 = j1;
		j1 = jugada;

		if (puntaje == 10) { printf("¡Ganaste!\n"); break; }
		if (puntaje == -10) { printf("Te ganó la máquina :(\n"); break; }
	}
	system("pause");
	return 0;
}
