#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int tbl[8][2];
void display(int s) {
  cout<<"Row  Moves  0  1\n";
  for(int i=0;i<8;i++) {
    cout<<i<<"    "<<i/4<<i/2%2<<i%2<<"    "<<tbl[i][0]<<"  "<<tbl[i][1]<<endl;
  }
  cout<<"-10 -9 -8 -7 -6 -5 -4 -3 -2 -1  0  1  2  3  4  5  6  7  8  9 10\n"<<string(32+3*s,' ')<<"^\n";
}

int main() {
  int score=0, r=0, n=1;
  char c;
  cout<<"Author: A. Student\nProgram: #1, ZeroOne\nEnter 0 or 1 so that I cannot predict it, or X to stop.\n";
  while(abs(score)!=10) {
    int f=1-r%2;
    if(tbl[r][0]!=tbl[r][1]) f=tbl[r][1]>tbl[r][0];
    display(score);
    cout<<n<<". Enter move: ";
    cin>>c;
    if(c=='x' || c=='X') {
      cout<<"Bye\n";
      return 0;
    }
    if(c!='0' && c!='1') {
      cout<<"Invalid, retry\n";
      continue;
    }
    int m=c-'0';
    tbl[r][m]++;
    score+=m==f ? -1 : 1;
    r=r%4*2+m;
    n++;
  }
  display(score);
  cout<<(score<0 ? "The machine wins." : "The human wins.")<<endl;
}
