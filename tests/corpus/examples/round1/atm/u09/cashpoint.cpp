#include <iostream>
#include <iomanip>
#include <cmath>
using namespace std;

long long askPence() {
    double v;
    while (true) {
        cout << "Amount: ";
        if (!(cin >> v)) exit(0);
        if (v > 0) return llround(v * 100);
        cout << "The amount has to be more than zero, try again.\n";
    }
}

int main() {
    long long pence = 10000;
    char key;
    cout << fixed << setprecision(2);
    while (cout << "\n(a) View balance\n(b) Pay money in\n(c) Take money out\n(x) Exit\n> " && cin >> key) {
        key = tolower(key);
        if (key == 'x') break;
        if (key == 'a') cout << "Available: GBP " << pence / 100.0 << '\n';
        else if (key == 'b') { pence += askPence(); cout << "Paid in.\n"; }
        else if (key == 'c') {
            long long p = askPence();
            if (p > pence) cout << "Declined - that would overdraw your account.\n";
            else { pence -= p; cout << "Here is your " << p / 100.0 << '\n'; }
        }
        else cout << "No such key.\n";
    }
    cout << "Card returned.\n";
}
