#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

// A. Student
int t[8][2];
int m1, m2, m3;
int score;
int main() {
  int u, f;
  cout<<"Assignment 1, A. Student"<<endl;
  cout<<"Input 0 or 1. Points go down if the computer had the same."<<endl;
  do {
    cout<<"Input: ";
    cin>>u;
    if(u==0 || u==1) {
      int r=4*m3+2*m2+m1;
      t[r][u]++;
      if(t[r][0]>t[r][1]) {
        f=0;
      }
      else if(t[r][0]<t[r][1]) {
        f=1;
      }
      else {
        f=1-m1;
      }
      if(f==u) {
        score--;
      }
      else {
        score++;
      }
      m3=m2;
      m2=m1;
      m1=u;
    }
    cout<<"Points: "<<score<<endl;
  }
  while(score>-10 && score<10);
  cout<<"The end"<<endl;
  return 0;
}
