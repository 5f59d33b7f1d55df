#include <stdio.h>

int main(void)
{
    long solde = 10000;
    double m;
    int choix = 0;
    while (choix != 4) {
        printf("\n1 : Consulter le solde\n2 : Déposer\n3 : Retirer\n4 : Quitter\nVotre choix : ");
        scanf("%d", &choix);
        if (choix == 1) {
            printf("Votre solde est de %.2f euros\n", solde / 100.0);
        } else if (choix == 2 || choix == 3) {
            printf("Montant : ");
            scanf("%lf", &m);
            long cts = (long)(m * 100 + 0.5);
            if (m < 0) printf("Montant invalide.\n");
            else if (choix == 2) { solde += cts; printf("Dépôt effectué.\n"); }
            else if (cts > solde) printf("Fonds insuffisants.\n");
            else { solde -= cts; printf("Retrait effectué.\n"); }
        } else if (choix != 4) {
            printf("Choix inconnu.\n");
        }
    }
    printf("Au revoir !\n");
    return 0;
}
