#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int z[8], o[8];
int findRow(string s) {
    if(s=="000") return 0;
    if(s=="001") return 1;
    if(s=="010") return 2;
    if(s=="011") return 3;
    if(s=="100") return 4;
    if(s=="101") return 5;
    if(s=="110") return 4;
    return 7;
}

int main() {
    string last="000";
    int sc=0;
    char c;
    cout<<"Program 1 by A. Student\nTry to pick 0 or 1 without a pattern\n";
    while(sc<10 && sc>-10) {
        int r=findRow(last);
        char f=last[2]=='1' ? '0' : '1';
        if(z[r]>o[r]) f='0';
        if(o[r]>z[r]) f='1';
        cout<<"Pick: ";
        cin>>c;
        if(c=='0') z[r]++;
        else if(c=='1') o[r]++;
        else continue;
        last=last.substr(1)+c;
        if(c==f) sc--;
        else sc++;
        for(int i=0;i<8;i++) {
            cout<<"| "<<i/4<<" "<<i/2%2<<" "<<i%2<<" | "<<z[i]<<" | "<<o[i]<<" |\n";
        }
        cout<<"-10 [_________0_________] +10\n"<<string(sc+14,' ')<<"^\n";
    }
    if(sc==10) cout<<"YOU WIN\n";
    else cout<<"COMPUTER WINS\n";
}
