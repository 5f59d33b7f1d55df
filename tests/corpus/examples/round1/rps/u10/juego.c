#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main() {
    char *nombre[] = {"piedra", "papel", "tijera"};
    int jug = 0, maq = 0, op, r;
    srand(time(NULL));
    while (jug < 3 || maq < 3) {
        printf("\n1. Piedra\n2. Papel\n3. Tijera\nElige una opción: ");
        scanf("%d", &op);
        if (op < 1 || op > 3) {
            printf("Opción no válida.\n");
        } else {
            op--;
            r = rand() % 3;
            printf("La máquina saca %s\n", nombre[r]);
            if (op == r) printf("Empate\n");
            else if (op == (r + 1) % 3) { printf("¡Ganas la ronda!\n"); jug++; }
            else { printf("Pierdes la ronda\n"); maq++; }
            printf("Marcador: Jugador %d - Máquina %d\n", jug, maq);
        }
    }
    if (jug > maq) printf("¡Has ganado la partida!\n");
    else printf("La máquina ha ganado la partida.\n");
    return 0;
}
