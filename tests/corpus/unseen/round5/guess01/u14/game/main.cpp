#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int hist[8][2];
int p1, p2, p3;
int row() {
  return p3*4+p2*2+p1;
}

int main() {
  int tug=0;
  char c;
  cout<<"Tug of war by A. Student\nSend 0 or 1. Each one I predict drags you left.\n";
  while(tug!=30 && tug!=-30) {
    int f=!p1;
    if(hist[row()][0]>hist[row()][1]) f=0;
    if(hist[row()][1]>hist[row()][0]) f=1;
    cout<<"Enter a bit: ";
    cin>>c;
    if(c<'0' || c>'1') {
      continue;
    }
    p3=p2;
    p2=p1;
    p1=c-'0';
    hist[row()][p1]++;
    if(f==p1) tug--;
    else tug++;
    for(int j=0;j<2;j++) {
      cout<<j<<":";
      for(int i=0;i<8;i++) cout<<" "<<hist[i][j];
      cout<<endl;
    }
    cout<<string(30,'-')<<"0"<<string(30,'-')<<"\n"<<string(tug+30,' ')<<"^\n";
  }
  if(tug<0) cout<<"Computer wins!!\n";
  else cout<<"Human wins!!\n";
}
