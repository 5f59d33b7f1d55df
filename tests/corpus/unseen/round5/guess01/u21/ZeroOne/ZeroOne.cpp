#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int grid[8][2];
void board(int s, int r)
{
    cout<<"\n-15            0             15\n"<<string(31,'*')<<"\n"<<string(s+15,' ')<<"^\n\n  moves   0  1\n";
    for(int i=0;i<8;i++)
    {
        cout<<"  "<<i/4<<" "<<i/2%2<<" "<<i%2<<"   "<<grid[i][0]<<"  "<<grid[i][1]<<(i==r ? " <--" : "")<<endl;
    }
}

int main()
{
    int s=0, r=0, turn=1;
    char c;
    cout<<"ZeroOne by A. Student (Tue 2pm)\nGive 0 or 1 each turn and dodge my forecast. E = exit.\n";
    while(s!=15 && s!=-15)
    {
        board(s,r);
        int f=turn%2;
        if(turn>3)
        {
            f=grid[r][0]==grid[r][1] ? 1-r%2 : grid[r][1]>grid[r][0];
        }
        cout<<"Turn "<<turn<<": ";
        cin>>c;
        if(c=='e' || c=='E')
        {
            return 0;
        }
        if(c!='0' && c!='1')
        {
            cout<<"Huh?\n";
            continue;
        }
        int m=c-48;
        if(turn>3) grid[r][m]++;
        if(m==f) s--;
        else s++;
        r=(r*2+m)%8;
        turn++;
    }
    board(s,r);
    cout<<(s>0 ? "Victory is yours!" : "Computer wins, better luck next time.")<<endl;
}
