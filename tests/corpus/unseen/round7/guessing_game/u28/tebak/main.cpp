#include <iostream>
#include <ctime>
#include <cstdlib>

using namespace std;

bool periksa(int tebakan, int rahasia)
{
    if (tebakan > rahasia) {
        cout << "Tebakan kamu terlalu besar" << endl;
        return false;
    }
    if (tebakan < rahasia) {
        cout << "Tebakan kamu terlalu kecil" << endl;
        return false;
    }
    return true;
}

int main()
{
    srand(time(0));
    int rahasia = (rand() % 100) + 1;
    int tebakan;
    do {
        cout << "Masukkan angka 1-100 = ";
        cin >> tebakan;
    } while (!periksa(tebakan, rahasia));
    cout << "Selamat, tebakan kamu benar!" << endl;
    return 0;
}
