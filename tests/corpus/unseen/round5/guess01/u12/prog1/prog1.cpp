#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int T[8][2];
bool verbose=false;
void scale(int s) {
    cout<<"  Computer                              Human\n";
    cout<<"  X 9 8 7 6 5 4 3 2 1 0 1 2 3 4 5 6 7 8 9 X\n";
    cout<<string(22+s*2,' ')<<"^\n";
}

int main() {
    int s=0, n=0, r=0;
    char c;
    cout<<"Class: CS 141\nName: A. Student\nType 0 or 1 and outwit me. t toggles my table, x exits.\n";
    scale(s);
    do {
        int f=T[r][0]>T[r][1] ? 0 : T[r][0]<T[r][1] ? 1 : !(r&1);
        if(verbose) {
            cout<<"row "<<r<<": "<<T[r][0]<<" "<<T[r][1]<<" forecast "<<f<<endl;
        }
        cout<<n+1<<". Your input: ";
        cin>>c;
        if(c=='x') {
            return 0;
        }
        else if(c=='t') {
            verbose=!verbose;
        }
        else if(c=='0' || c=='1') {
            int v=c=='1';
            if(n>=3) T[r][v]++;
            n++;
            r=(r*2+v)&7;
            if(v==f) s--;
            else s++;
            scale(s);
        }
        else {
            cout<<"*** bad input\n";
        }
    }
    while(s*s<100);
    cout<<(s>0 ? "Well done, you beat the computer!" : "Ha, the computer beat you!")<<endl;
}
