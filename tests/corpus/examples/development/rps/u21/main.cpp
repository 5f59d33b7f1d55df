#include <iostream>
#include <string>
#include <vector>
#include <cstdlib>
#include <ctime>
using namespace std;
int main(){
    srand(time(nullptr));
    vector<string> v={"Stone","Paper","Scissors"};
    vector<string> chat={"Here we go.","I have a good feeling about this.","No peeking!","Hmm, tricky."};
    string name,s;
    cout<<"Player name: ";
    getline(cin,name);
    char again='Y';
    while(again=='Y'||again=='y'){
        int a=0,b=0;
        while(a<3&&b<3){
            cout<<"\nBot: \""<<chat[rand()%4]<<"\"\n";
            int c=rand()%3;
            do{
                cout<<"Press S for Stone, P for Paper, X for Scissors: ";
                if(!(cin>>s)) return 0;
                s[0]=toupper(s[0]);
                if(s!="S"&&s!="P"&&s!="X") cout<<"Wrong key.\n";
            }while(s!="S"&&s!="P"&&s!="X");
            int u=s=="S"?0:s=="P"?1:2;
            cout<<name<<": "<<v[u]<<"\nBot: "<<v[c]<<"\n";
            if(u==c) cout<<"=> Drawn\n";
            else if((u+1)%3==c){b++;cout<<"=> Bot scores\n";}
            else{a++;cout<<"=> "<<name<<" scores\n";}
            cout<<"Rounds won: "<<name<<" = "<<a<<", Bot = "<<b<<"\n";
        }
        cout<<"\n~~~ "<<(a>b?name:"Bot")<<" has won the match ~~~\nAnother match? (Y/N) ";
        if(!(cin>>again)) break;
    }
}
