/* Aufgabe 1, Fenna Krautwurzel */
#include <stdio.h>

short tab[4][2][2];
short stand;

int main()
{
  int e, tipp, alt = 0, letzte = 0;

  puts("Aufgabe 1: Null oder Eins   (Fenna Krautwurzel, Übung Di 8 Uhr)");
  puts("Errät der Rechner deine Zahl, gibt es einen Minuspunkt, sonst einen Pluspunkt.");
  puts("Bei -10 gewinnt der Rechner, bei +10 du. Abbruch mit -1.");
  puts("Bitte jetzt immer 0 oder 1 eingeben, eine Zahl pro Zeile:");

nochmal:
  if (tab[alt][letzte][0] > tab[alt][letzte][1]) tipp = 0;
  else if (tab[alt][letzte][0] < tab[alt][letzte][1]) tipp = 1;
  else tipp = 1 - letzte;

  scanf("%d", &e);
  if (e == -1) goto abbruch;
  if (e < 0 || e > 1) goto nochmal;

  tab[alt][letzte][e]++;
  alt = (alt % 2) * 2 + letzte;   /* vorletzte und vorvorletzte */
  letzte = e;
  if (e == tipp) stand--; else stand++;
  printf("    Tipp %d ... Spielstand %+3d\n", tipp, stand);

  if (stand == 10) { puts("Glückwunsch, du hast gewonnen."); goto ende; }
  if (stand == -10) { puts("Leider verloren."); goto ende; }
  goto nochmal;

abbruch:
  puts("Abgebrochen. Tschüß!");
ende:
  return 0;
}
