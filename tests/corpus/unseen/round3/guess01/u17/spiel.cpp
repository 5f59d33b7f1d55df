#include <iostream>
using namespace std;
int h[2][2];
int main()
{
  int vor=0, stand=0, tipp, z;
  cout<<"Programm 1 von A. Student, Übung Dienstag\n";
  cout<<"Gib 0 oder 1 ein. Rät der Computer richtig, gibt es einen Punkt Abzug, sonst einen dazu.\n";
  cout<<"Ende bei 10 oder -10, Abbruch mit -1.\n";
  while(stand>=-10 && stand<=10)
  {
    if(h[vor][0]>h[vor][1]) tipp=0;
    else if(h[vor][0]<h[vor][1]) tipp=1;
    else tipp=1-vor;
    cout<<"Deine Zahl: ";
    cin>>z;
    if(z==-1)
    {
      cout<<"Tschüss\n";
      return 0;
    }
    h[vor][z]++;
    vor=z;
    if(z==tipp) stand--;
    else stand++;
    cout<<"Computer tippte "<<tipp<<", Punktestand: "<<stand<<endl;
  }
  if(stand>0) cout<<"Du hast gewonnen\n";
  else cout<<"Der Computer hat gewonnen\n";
}
