#include <stdio.h>

int tabelle[8][2];
int stand = 0, treffer = 0, runde = 0;

int main(void) {
  char antwort[20];
  int zeile = 0, letzte = 0, tipp, zahl;

  printf("Aufgabe 1: Null oder Eins\nvon Friedelind Achtersmoor, Übungsgruppe 3\n");
  printf("Gib 0 oder 1 ein, ich versuche es vorherzusagen. Mit -1 hörst du auf.\n");
  printf("Genaue Regeln anzeigen? (j/n) ");
  scanf("%19s", antwort);
  if (antwort[0] == 'j') {
    printf("Liege ich richtig, sinkt der Spielstand um 1, sonst steigt er um 1.\n");
    printf("Bei -10 gewinne ich, bei +10 gewinnst du.\n");
  }
  while (1) {
    int diff = tabelle[zeile][1] - tabelle[zeile][0];
    tipp = diff > 0 ? 1 : diff < 0 ? 0 : 1 - letzte;
    printf("Deine Zahl: ");
    scanf("%d", &zahl);
    if (zahl == -1) { printf("Abgebrochen. Tschüss!\n"); return 0; }
    if (zahl != 0 && zahl != 1) { printf("Ungültig!\n"); continue; }
    runde++;
    if (zahl == tipp) { stand--; treffer++; } else stand++;
    printf("Runde %d | mein Tipp %d | Treffer %d | Spielstand %d\n", runde, tipp, treffer, stand);
    tabelle[zeile][zahl]++;
    zeile = (2 * zeile + zahl) % 8;
    letzte = zahl;
    if (stand == 10) { printf("Du hast gewonnen!\n"); return 0; }
    if (stand == -10) { printf("Ich habe gewonnen!\n"); return 0; }
  }
}
