// Práctica 1 - etapa 4
#include <stdio.h>

int tabla[2][2][2][2];
int a, b, c;
int puntos = 0;

void presentar(void) {
  puts("Práctica 1: ¿cero o uno?");
  puts("Autora: A. Estudiante - Laboratorio: jueves 9:00");
  puts("Instrucciones: en cada ronda elige 0 o 1. Si la máquina lo adivina");
  puts("pierdes un punto y si falla sumas uno. Con 10 ganas tú, con -10 gana ella.");
  puts("Escribe -1 para salir.");
}

int predecir(void) {
  if (tabla[a][b][c][0] == tabla[a][b][c][1]) return !c;
  return tabla[a][b][c][1] > tabla[a][b][c][0];
}

int main(void) {
  int jugada, p;
  presentar();
  do {
    p = predecir();
    printf("\nTu número: ");
    scanf("%d", &jugada);
    if (jugada == -1) {
      puts("¡Hasta luego!");
      return 0;
    }
    if (jugada != 0 && jugada != 1) {
      puts("Eso no vale.");
      continue;
    }
    puntos += (p == jugada) ? -1 : 1;
    printf("La máquina pensó %d. Marcador: %d\n", p, puntos);
    tabla[a][b][c][jugada]++;
    a = b; b = c; c = jugada;
  } while (puntos != 10 && puntos != -10);
  if (puntos > 0) puts("¡Enhorabuena, has ganado!");
  else puts("Gana la máquina.");
  return 0;
}
