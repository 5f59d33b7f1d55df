#include <iostream>
#include <map>
#include <string>
using namespace std;
int main(){
    map<string,int> z, o;
    string h="000";
    int s=0;
    while(s<10&&s>-10){
        int g;
        if(z[h]>o[h]) g=0;
        else if(o[h]>z[h]) g=1;
        else g=(h[2]=='0');
        int x;
        cout<<"0/1: ";
        cin>>x;
        if(x==-1){
            cout<<"bye"<<endl;
            return 0;
        }
        if(x==g) s--;
        else s++;
        cout<<"score "<<s<<endl;
        if(x==0) z[h]++;
        else o[h]++;
        h=h.substr(1)+(x==0?"0":"1");
    }
    if(s==10) cout<<"you win"<<endl;
    else cout<<"cpu wins"<<endl;
}
