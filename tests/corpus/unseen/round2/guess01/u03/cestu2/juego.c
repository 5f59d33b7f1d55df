// Programa 1, hasta la etapa 3
#include <stdio.h>
#include <stdlib.h>

int ceros[4], unos[4];
int penultima = 0, ultima = 0;
int puntos = 0;

int main(void)
{
    int jugada, pronostico, fila;
    printf("Programa 1: ¿cero o uno?\nAutora: C. Estudiante\nLaboratorio: lunes 9am\n\n");
    printf("Instrucciones: escribe 0 o 1 y yo intentaré adivinarlo.\n");
    printf("Si acierto pierdes un punto, si fallo ganas uno.\n");
    printf("El juego acaba en 10 o en -10. Escribe -1 para salir.\n");
    do {
        fila = penultima * 2 + ultima;
        if (ceros[fila] > unos[fila])
            pronostico = 0;
        else if (ceros[fila] < unos[fila])
            pronostico = 1;
        else
            pronostico = (ultima + 1) % 2;

        printf("\nTu jugada (0/1): ");
        scanf("%d", &jugada);
        if (jugada == -1) {
            printf("¡Hasta luego!\n");
            exit(0);
        }
        if (jugada == pronostico) puntos--; else puntos++;
        printf("Yo pensé %d. Puntuación: %d\n", pronostico, puntos);
        if (jugada == 0) ceros[fila]++; else unos[fila]++;
        penultima = ultima;
        ultima = jugada;
    } while (abs(puntos) < 10);

    if (puntos > 0) printf("¡Ganaste!\n");
    else printf("Ganó la computadora.\n");
    return 0;
}
