#include <iostream>
using namespace std;
int tab[4][2], older, last, pts;
void dump(){
    cout<<"m2 m1 | 0s 1s\n";
    for(int i=0;i<4;i++)
        cout<<" "<<i/2<<"  "<<i%2<<" |  "<<tab[i][0]<<"  "<<tab[i][1]<<"\n";
}
int main(){
    cout<<"Guess01 -- A. Student -- CS lab Monday\n";
    cout<<"Choose 0 or 1. A correct prediction by me costs you a point, a wrong one gives you a point. Play to +10 or -10, or -1 to leave.\n";
    while(true){
        int *row=tab[older*2+last];
        int p=row[0]==row[1]?1-last:row[1]>row[0];
        int x;
        cout<<"Choice: ";
        cin>>x;
        if(x==-1){cout<<"Leaving the game\n";return 0;}
        if(x<0||x>1){cout<<"0 or 1 only\n";continue;}
        row[x]++;
        older=last; last=x;
        if(p==x){pts--;cout<<"Gotcha!\n";}
        else{pts++;cout<<"Missed.\n";}
        dump();
        cout<<"Points:\n"<<pts<<"\n";
        if(pts<=-10){cout<<"You lose\n";break;}
        if(pts>=10){cout<<"You win\n";break;}
    }
}
