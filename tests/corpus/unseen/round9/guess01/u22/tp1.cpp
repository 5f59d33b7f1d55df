#include <iostream>
#include <string>
#include <map>
using namespace std;

int main()
{
    map<string, int> vu;
    string h = "", rep;
    int score(0);

    cout << "TP1 : le devin" << endl << "Auteur : Éloi Brassevent, groupe B2" << endl;
    cout << "Règles : tapez 0 ou 1. Si je devine, le score baisse de 1, sinon il monte de 1." << endl;
    cout << "À 10 vous gagnez, à -10 je gagne. -1 pour arrêter." << endl;
    cout << "Appuyez sur Entrée pour commencer";
    getline(cin, rep);

    while (score != 10 and score != -10)
    {
        string prevu = "1";
        string cle = h.size() >= 3 ? h.substr(h.size() - 3) : "";
        if (h != "" and h.back() == '1') prevu = "0";
        if (cle != "")
        {
            if (vu[cle + "0"] > vu[cle + "1"]) prevu = "0";
            if (vu[cle + "0"] < vu[cle + "1"]) prevu = "1";
        }
        cout << "Votre chiffre : ";
        if (!getline(cin, rep)) return 0;
        if (rep == "-1") { cout << "Au revoir !" << endl; return 0; }
        if (rep != "0" and rep != "1") { cout << "Saisie incorrecte" << endl; continue; }
        if (cle != "") vu[cle + rep]++;
        h += rep;
        if (rep == prevu) score--; else score++;
        cout << "J'avais prévu " << prevu << ". Score : " << score << endl;
    }
    if (score == 10) cout << "Bravo, vous avez gagné !" << endl;
    else cout << "Vous avez perdu..." << endl;
    cout << "Entrée pour fermer";
    cin.get();
    return 0;
}
