// Programa 1 - llegue hasta la etapa 3
#include <stdio.h>

int ceros[4], unos[4];
int jugada1 = 0, jugada2 = 0;
int puntos = 0;

int main()
{
    int pronostico, entrada, fila;
    printf("Programa 1: el adivino\nAutor: C. Estudiante\nLaboratorio: martes 9h\n\n");
    printf("Instrucciones: escribe 0 o 1. Si lo adivino pierdes un punto, si no, ganas uno.\n");
    printf("Con 10 ganas tú, con -10 gano yo. Escribe -1 para salir.\n\n");
    do {
        fila = jugada2 * 2 + jugada1;
        if (ceros[fila] > unos[fila])
            pronostico = 0;
        else if (ceros[fila] < unos[fila])
            pronostico = 1;
        else
            pronostico = (jugada1 + 1) % 2;

        printf("¿Tu número? ");
        scanf("%d", &entrada);
        if (entrada == -1) {
            printf("Hasta luego.\n");
            break;
        }
        if (entrada == 0) ceros[fila]++;
        else if (entrada == 1) unos[fila]++;
        else { printf("No vale.\n"); continue; }

        if (entrada == pronostico) puntos--; else puntos++;
        printf("Yo pensaba en el %d. Puntuación: %d\n", pronostico, puntos);
        jugada2 = jugada1;
        jugada1 = entrada;
    } while (puntos != 10 && puntos != -10);

    if (puntos == 10) printf("¡Has ganado!\n");
    if (puntos == -10) printf("Gana el ordenador.\n");
    return 0;
}
