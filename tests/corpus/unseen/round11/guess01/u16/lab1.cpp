#include <iostream>
#include <vector>
using namespace std;
int main(){
    vector<int> after0(8,0), after1(8,0);
    int p1=0,p2=0,p3=0,score=0,num=0,guess;
    cout<<"Dashiell Okonvale - CS program 1\n";
    cout<<"Give me 0 or 1, I guess it before you do. Right guess -1, wrong guess +1.\nYou want 10, I want -10. Type -1 for exit.\n";
    while(score<10 and score>-10){
        int idx=p3*4+p2*2+p1;
        if(after0[idx]>after1[idx]) guess=0;
        else if(after0[idx]<after1[idx]) guess=1;
        else guess=1-p1;
        cout<<"number: ";
        cin>>num;
        if(num==-1){cout<<"exit game\n";return 0;}
        p3=p2;
        p2=p1;
        p1=num;
        idx=p3*4+p2*2+p1;
        if(num==0) after0[idx]++;
        else after1[idx]++;
        if(guess==num) score--;
        else score++;
        cout<<"my guess was "<<guess<<" so score is "<<score<<"\n";
    }
    if(score==10) cout<<"Computer wins the game!\n";
    else cout<<"Player wins the game!\n";
}
