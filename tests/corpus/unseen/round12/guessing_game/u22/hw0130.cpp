// 作業 4b 猜數字
// 星號是還有可能的範圍
#include<iostream>
#include<stdlib.h>
#include<time.h>
using namespace std;
int a=1,b=100;
void pic()
{
  for(int i=1;i<=100;i++)
  {
    if(i>=a&&i<=b) cout<<"*";
    else cout<<".";
  }
  cout<<"\n";
}
int main()
{
  srand(time(0));
  int ans=rand()%100+1,k,t=0;
  for(;;)
  {
    pic();
    cout<<"請輸入數字 ("<<a<<"~"<<b<<"):";
    cin>>k;
    if(k<1||k>100)
    {
      cout<<"超出範圍 out of range\n";
      continue;
    }
    t++;
    if(k==ans) break;
    if(k<a||k>b) cout<<"已經排除了 bad guess\n";
    else if(k>ans) {cout<<"太大了 too big\n"; b=k-1;}
    else {cout<<"太小了 too small\n"; a=k+1;}
  }
  cout<<"答對了! You win, "<<t;
  if(t==1) cout<<" time\n";
  else cout<<" times\n";
  system("PAUSE");
}
