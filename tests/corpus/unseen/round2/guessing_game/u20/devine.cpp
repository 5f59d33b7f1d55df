// Jeu du nombre mystère
// U. Élève, classe d'immersion
// La barre montre les nombres encore possibles
#include <iostream>
#include <cstdlib>
#include <ctime>
using namespace std;

void barre(int bas, int haut)
{
    cout << "|";
    for (int i = 1; i <= 100; i++)
    {
        cout << (i >= bas && i <= haut ? '*' : '_');
    }
    cout << "|" << endl;
}

int main()
{
    srand(time(0));
    int mystere = rand() % 100 + 1;
    int bas = 1, haut = 100, essais = 0, choix = 0;

    while (choix != mystere)
    {
        barre(bas, haut);
        cout << "Ton nombre : ";
        cin >> choix;
        essais++;
        if (choix < 1 || choix > 100)
            cout << "Erreur, il faut rester entre 1 et 100." << endl;
        else if (choix < bas || choix > haut)
            cout << "Mauvais choix, ce nombre est déjà éliminé." << endl;
        else if (choix < mystere)
        {
            cout << "C'est plus grand !" << endl;
            bas = choix + 1;
        }
        else if (choix > mystere)
        {
            cout << "C'est plus petit !" << endl;
            haut = choix - 1;
        }
    }
    cout << "Bravo, tu as trouvé en " << essais << " essai" << (essais > 1 ? "s" : "") << " !" << endl;
    return 0;
}
