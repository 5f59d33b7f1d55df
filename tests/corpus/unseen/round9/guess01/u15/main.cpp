// Hadley Prusk
#include <iostream>
using namespace std;
char p='0',q='0',r='0';
int z[8],o[8];
int idx(){ return (p-'0')*4+(q-'0')*2+(r-'0'); }
int main(){
  cout<<"Hadley Prusk, program 1, lab wed noon\n";
  cout<<"enter 0 or 1, the computer tries to match it. match is -1 and no match is +1, play to 10 either way\n";
  int score=0; char c,f;
  while(score!=10&&score!=-10){
    if(z[idx()]>o[idx()]) f='0';
    else if(z[idx()]<o[idx()]) f='1';
    else f=(r=='0')?'1':'0';
    cout<<"enter: ";
    if(!(cin>>c)) break;
    if(c==-1){cout<<"bye\n";return 0;}
    if(c!='0'&&c!='1'){cout<<"bad input\n";continue;}
    if(c==f)score--;else score++;
    if(c=='0')z[idx()]++;else o[idx()]++;
    p=q;q=r;r=c;
    cout<<"score:"<<score<<"\n";
  }
  if(score==10)cout<<"human wins\n";
  if(score==-10)cout<<"computer wins\n";
}
