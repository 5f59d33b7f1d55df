#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

#include <map>
map<string,int> seen;
string past;
char forecast()
{
    if(past.size()<3)
    {
        return '1';
    }
    string k=past.substr(past.size()-3);
    if(seen[k+"0"]>seen[k+"1"]) return '0';
    if(seen[k+"0"]<seen[k+"1"]) return '1';
    return k[2]=='0' ? '1' : '0';
}

int main()
{
    int at=10;
    char c;
    cout<<"A. Student / homework 1\nPull the marker to your side by typing 0s and 1s I do not expect\n";
    while(at>1 && at<19)
    {
        char f=forecast();
        cout<<"Next: ";
        cin>>c;
        if(c!='0' && c!='1')
        {
            continue;
        }
        past+=c;
        if(past.size()>3)
        {
            seen[past.substr(past.size()-4)]++;
        }
        if(c==f) at--;
        else at++;
        cout<<"Computer <----------+----------> Human\n"<<string(at+10,' ')<<"^\n";
    }
    cout<<"Thanks for playing\n";
    system("pause");
    return 0;
}
