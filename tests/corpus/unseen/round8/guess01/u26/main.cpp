#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
int dp[8][2],mask,score,k;
int main(){
    cout<<"Program 1 / author: xhuan31 / lab: Tue 6pm\n";
    cout<<"Input 0 or 1. If computer predict you, score -1, else score +1. 10 you win, -10 computer win. Input E to exit.\n";
    while(abs(score)<10){
        int f;
        if(dp[mask][0]!=dp[mask][1]) f=dp[mask][1]>dp[mask][0];
        else f=(mask&1)^1;
        cout<<"Input: ";
        char ch;
        if(!(cin>>ch)) break;
        if(ch=='E'||ch=='e'){cout<<"Bye\n";return 0;}
        if(ch!='0'&&ch!='1'){cout<<"Wrong input\n";continue;}
        int x=ch-'0';
        if(k>=3) dp[mask][x]++;
        k++;
        mask=(mask*2+x)&7;
        score+=x==f?-1:1;
        rep(i,8) cout<<bitset<3>(i)<<":"<<dp[i][0]<<"/"<<dp[i][1]<<" ";
        cout<<"\nScore: "<<score<<"\n";
    }
    cout<<(score>0?"You win":"Computer win")<<endl;
}
