#include <iostream>
#include <cmath>
using namespace std;

int main()
{
    double saldo = 100.00, importo;
    int scelta;
    do
    {
        cout << "\n----- SPORTELLO BANCOMAT -----" << endl;
        cout << "1) Visualizza saldo" << endl;
        cout << "2) Prelievo" << endl;
        cout << "3) Versamento" << endl;
        cout << "0) Esci" << endl;
        cout << "Scelta: ";
        cin >> scelta;
        if (scelta == 1)
        {
            cout.precision(10);
            cout << "Il tuo saldo e' di " << saldo << " euro" << endl;
        }
        else if (scelta == 2)
        {
            cout << "Quanto vuoi prelevare? ";
            cin >> importo;
            if (importo <= 0) cout << "Importo non valido!" << endl;
            else if (importo > saldo) cout << "Fondi insufficienti!" << endl;
            else { saldo -= importo; cout << "Operazione eseguita." << endl; }
        }
        else if (scelta == 3)
        {
            cout << "Quanto vuoi versare? ";
            cin >> importo;
            if (importo <= 0) cout << "Importo non valido!" << endl;
            else { saldo += importo; cout << "Operazione eseguita." << endl; }
        }
        else if (scelta != 0) cout << "Scelta errata" << endl;
        saldo = round(saldo * 100) / 100;
    } while (scelta != 0);
    cout << "Arrivederci!" << endl;
    return 0;
}
