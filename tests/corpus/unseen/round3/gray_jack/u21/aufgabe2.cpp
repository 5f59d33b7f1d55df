#include <iostream>
#include <stdlib.h>
#include <time.h>
using namespace std;
// zeigt die Regeln
void regeln(){
    cout<<"Regeln: Du bekommst zwei Karten (1-10) und darfst weitere ziehen.\n";
    cout<<"Wer näher an 21 ist gewinnt, über 21 ist verloren.\n";
}
// gibt eine Karte zurueck
int karte(){return rand()%10+1;}
// stellt Frage f, true bei j
bool frage(string f){
    string a;
    cout<<f<<" (j/n) ";
    cin>>a;
    return a=="j";
}
// Summe rein, neue Summe raus
int ziehen(int s){
    cout<<"Deine Punkte: "<<s<<endl;
    while(s<21&&frage("Noch eine Karte?")){
        s+=karte();
        cout<<"Deine Punkte: "<<s<<endl;
    }
    return s;
}
// vergleicht beide Summen
void ende(int s,int c){
    cout<<"Computer: "<<c<<endl;
    if(s>21)cout<<"Du hast verloren\n";
    else if(c>21||s>c)cout<<"Du hast gewonnen\n";
    else if(s<c)cout<<"Du hast verloren\n";
}
int main(){
    srand(time(NULL));
    regeln();
    do{
        int s=ziehen(karte()+karte());
        ende(s,15+karte());
    }while(frage("Nochmal spielen?"));
}
