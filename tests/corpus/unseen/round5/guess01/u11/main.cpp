#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

#include <iomanip>
struct Row
{
  int zero;
  int one;
};

Row rows[8];
int main()
{
  int s=0, i=0;
  char k;
  cout<<"Bit duel, by A. Student\nPlay 0 or 1; a match is my point. Q quits.\n";
  while(s>-12 && s<12)
  {
    int f;
    if(rows[i].zero<rows[i].one) f=0;
    else if(rows[i].zero>rows[i].one) f=1;
    else f=(i+1)%2;
    cout<<"Move -> ";
    cin>>k;
    if(toupper(k)=='Q')
    {
      return 0;
    }
    if(k=='0') rows[i].zero++;
    else if(k=='1') rows[i].one++;
    else continue;
    s+=(k-'0'==f) ? -1 : 1;
    i=(2*i+k-'0')%8;
    for(int j=0;j<8;j++)
    {
      cout<<j/4<<j/2%2<<j%2<<setw(4)<<rows[j].zero<<setw(4)<<rows[j].one<<endl;
    }
    cout<<"-12         0          12\n+-----------+-----------+\n"<<setw(s+13)<<"^"<<endl;
  }
  if(s==12) cout<<"You win\n";
  else cout<<"You lose\n";
}
