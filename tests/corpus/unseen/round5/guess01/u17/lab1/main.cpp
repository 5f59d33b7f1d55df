#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

#include <bitset>
const int LIMIT=15;
int counts[8][2];
void printTable()
{
  for(int i=0;i<8;i++)
  {
    cout<<bitset<3>(i)<<" -> "<<counts[i][0]<<" / "<<counts[i][1]<<endl;
  }
}

int main()
{
  bitset<3> h;
  int score=0;
  char in;
  cout<<"A. Student, lab 1\nI guess your next 0/1 before you type it. Press s to stop.\n";
  while(true)
  {
    int *c=counts[h.to_ulong()];
    int f=c[0]==c[1] ? !h[0] : c[0]<c[1];
    printTable();
    cout<<"Last three: "<<h<<"   Score: "<<score<<endl;
    if(score==LIMIT)
    {
      cout<<"You win this time\n";
      break;
    }
    if(score==-LIMIT)
    {
      cout<<"I win, human\n";
      break;
    }
    cout<<"0, 1 or s: ";
    cin>>in;
    if(in=='s')
    {
      break;
    }
    if(in!='0' && in!='1')
    {
      continue;
    }
    int m=in-'0';
    c[m]++;
    h<<=1;
    h[0]=m;
    score+=m==f ? -1 : 1;
  }
}
