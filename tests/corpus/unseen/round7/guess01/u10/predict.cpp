#include <bits/stdc++.h>
using namespace std;
int main(){
    int freq[2]={0,0},last=0,score=0;
    string s;
    cout<<"can a computer read ur mind? type 0 or 1, type quit to stop\n";
    cout<<"reach 10 to win, -10 and u lose\n";
    while(abs(score)<10){
        // people have a favourite number
        int g=freq[0]==freq[1]?1-last:(freq[1]>freq[0]);
        cout<<">> ";
        if(!getline(cin,s)||s=="quit")break;
        if(s!="0"&&s!="1"){cout<<"0 or 1 only\n";continue;}
        last=stoi(s);
        freq[last]++;
        if(g==last){score--;cout<<"gotcha";}
        else{score++;cout<<"missed";}
        cout<<"  (score "<<score<<")\n";
    }
    if(score==10)cout<<"u win\n";
    if(score==-10)cout<<"u lose lol\n";
}
