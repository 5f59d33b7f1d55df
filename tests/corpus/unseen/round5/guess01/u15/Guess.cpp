#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

class Brain
{
    public: int lean[8]={0};
    int key=0;
    int guess()
    {
        if(lean[key]==0) return 1-key%2;
        return lean[key]>0;
    }
    void learn(int m)
    {
        lean[key]+=m ? 1 : -1;
        key=(key*2+m)%8;
    }
};

int main()
{
    Brain b;
    int s=0;
    char c;
    cout<<"A. Student - Project 1\nBeat the brain: 0 or 1 to move, N for new game, Q to quit\n";
    while(abs(s)<=10)
    {
        cout<<"-10  -5    0    5    10\n |....|....|....|....|\n"<<string(s+11,' ')<<"^\nCommand: ";
        cin>>c;
        c=tolower(c);
        if(c=='q')
        {
            return 0;
        }
        if(c=='n')
        {
            b=Brain();
            s=0;
        }
        if(c=='0' || c=='1')
        {
            if(b.guess()==c-'0') s--;
            else s++;
            b.learn(c-'0');
        }
    }
    if(s<0)
    {
        cout<<"You are the winner!\n";
    }
    else
    {
        cout<<"The computer is the winner!\n";
    }
}
