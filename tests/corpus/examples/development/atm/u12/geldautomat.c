/* Aufgabe 6: Geldautomat */
#include <stdio.h>

long inCent(double b)
{
    if (b < 0) return (long)(b * 100 - 0.5);
    return (long)(b * 100 + 0.5);
}

int main(void)
{
    long konto = 10000;
    double betrag;
    char wahl;

    printf("Willkommen am Geldautomaten!\n");
    do {
        printf("\n(k) Kontostand anzeigen\n(e) Einzahlen\n(a) Abheben\n(b) Beenden\nIhre Wahl: ");
        scanf(" %c", &wahl);
        switch (wahl) {
        case 'k':
            printf("Ihr Kontostand beträgt %ld,%02ld Euro.\n", konto / 100, konto % 100);
            break;
        case 'e':
            printf("Wie viel möchten Sie einzahlen? ");
            scanf("%lf", &betrag);
            if (betrag <= 0)
                printf("Ungültiger Betrag.\n");
            else {
                konto += inCent(betrag);
                printf("Der Betrag wurde gutgeschrieben.\n");
            }
            break;
        case 'a':
            printf("Wie viel möchten Sie abheben? ");
            scanf("%lf", &betrag);
            if (betrag == 0)
                printf("Ungültiger Betrag.\n");
            else if (inCent(betrag) > konto)
                printf("Ihr Guthaben reicht nicht aus.\n");
            else {
                konto -= inCent(betrag);
                printf("Bitte entnehmen Sie Ihr Geld.\n");
            }
            break;
        case 'b':
            printf("Auf Wiedersehen!\n");
            break;
        default:
            printf("Falsche Eingabe.\n");
        }
    } while (wahl != 'b');
    return 0;
}
