// Programa 1. Autor: mqrte5. Laboratorio: martes 12:00
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int ceros[8], unos[8];
int marcador = 0;
int jugadas = 0;
int ultima = 0, penultima = 0, antepenultima = 0;

int fila()
{
	return antepenultima * 4 + penultima * 2 + ultima;
}

int pronosticar()
{
	if (jugadas < 3)	// todavía no hay historial
		return rand() % 2;
	if (ceros[fila()] == unos[fila()])
		return ultima == 0 ? 1 : 0;
	return ceros[fila()] > unos[fila()] ? 0 : 1;
}

int main()
{
	int numero, pronostico;
	srand(time(NULL));
	printf("Programa 1: ¿cero o uno?\nAutor: mqrte5\nLaboratorio: martes 12:00\n\n");
	printf("Instrucciones: la máquina intenta adivinar tu número. Si acierta se resta\n");
	printf("un punto y si falla se suma. Con 10 ganas tú, con -10 gana ella.\n\n");
	do {
		pronostico = pronosticar();
		printf("Escribe 0 o 1 (-1 para salir): ");
		scanf("%d", &numero);
		if (numero == -1) {
			printf("¡Hasta luego!\n");
			exit(0);
		}
		if (numero == 0 || numero == 1) {
			if (numero == pronostico) marcador--; else marcador++;
			printf("La máquina dijo %d. Marcador: %d\n", pronostico, marcador);
			if (jugadas >= 3) {
				if (numero) unos[fila()]++;
				else ceros[fila()]++;
			}
			antepenultima = penultima;
			penultima = ultima;
			ultima = numero;
			jugadas++;
		}
	} while (abs(marcador) < 10);
	if (marcador > 0) printf("¡Ganaste!\n");
	else printf("Perdiste, ganó la máquina.\n");
	return 0;
}
