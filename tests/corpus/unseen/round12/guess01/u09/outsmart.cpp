#include <iostream>
#include <iomanip>
#include <map>
#include <string>
using namespace std;
#define RED "\033[31m"
#define GRN "\033[32m"
#define OFF "\033[0m"

map<string,int> t;
string h = "000";
string rows[] = {"000","001","010","011","100","101","110","111"};

void dump() {
    cout << " m3 m2 m1 |  0  1" << endl;
    for (string r : rows) {
        cout << "  " << r[0] << "  " << r[1] << "  " << r[2] << " |" << setw(3) << t[r+"0"] << setw(3) << t[r+"1"];
        if (r == h) cout << "  <-";
        cout << endl;
    }
}

int main() {
    cout << "OUTSMART  //  Dax Umberfield  //  prog 1, lab 3\n";
    cout << "Feed me bits. Each one I predict is -1, each one I miss is +1.\nReach +10 to beat me; at -10 you're beaten. -1 bails out.\n\n";
    int s = 0;
    string in;
    while (s*s < 100) {
        string p = h[2]=='0' ? "1" : "0";
        if (t[h+"0"] > t[h+"1"]) p = "0";
        else if (t[h+"1"] > t[h+"0"]) p = "1";
        cout << "bit> ";
        if (!(cin >> in) || in == "-1" || in == "q") { cout << "bailing out\n"; return 0; }
        if (in != "0" && in != "1") continue;
        t[h+in]++;
        h = h.substr(1) + in;
        if (p == in) { s--; cout << RED "gotcha" OFF; }
        else { s++; cout << GRN "missed" OFF; }
        cout << "   [score " << (s < 0 ? RED : GRN) << showpos << s << noshowpos << OFF "]\n";
        dump();
    }
    cout << (s > 0 ? GRN "Fine. You beat me." : RED "I beat you, human.") << OFF << endl;
}
