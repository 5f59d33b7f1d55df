// CS1 exercise 4b: the guessing one
// prints a 10 by 10 table, numbers you can forget about turn into dots
#include <iostream>
#include <iomanip>
#include <cstdlib>
#include <ctime>
using namespace std;

int A=1,B=100;

void table()
  {
  for(int i=1;i<=100;i++)
    {
    if(i>=A and i<=B) cout<<setw(4)<<i;
    else cout<<"   .";
    if(i%10==0) cout<<endl;
    }
  }

int main()
  {
  srand((unsigned)time(0));
  int s=1+rand()%100;
  int x,n=0;
  cout<<"Enter guesses until you hit my number."<<endl;
  table();
  while(cin>>x)
    {
    if(x<1 or x>100)
      {
      cout<<"** invalid entry **"<<endl;
      continue;
      }
    if(x<A or x>B)
      {
      cout<<"** bad guess: that is a dot already **"<<endl;
      continue;
      }
    ++n;
    if(x==s)
      {
      cout<<"Spot on. Solved with "<<n<<(n==1?" guess":" guesses")<<endl;
      break;
      }
    if(x<s) {A=x+1; cout<<"Your guess is lower than my number"<<endl;}
    else {B=x-1; cout<<"Your guess is higher than my number"<<endl;}
    table();
    }
  }
