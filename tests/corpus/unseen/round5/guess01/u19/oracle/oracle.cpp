#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

const int ROWS=16;
int tally[ROWS][2];
void draw(int s)
{
	cout<<"PC ";
	for(int i=-20;i<=20;i++)
	{
		cout<<(i%5 ? '-' : '+');
	}
	cout<<" You\n"<<string(s+23,' ')<<"^\n";
}

int main()
{
	int s=0, r=0;
	char c;
	cout<<"The Oracle\nA. Student\nEnter 0 or 1 and I will foresee it. p peeks, x exits.\n";
	while(abs(s)<20)
	{
		int f=1-r%2;
		if(tally[r][0]!=tally[r][1])
		{
			f=tally[r][0]<tally[r][1];
		}
		draw(s);
		cout<<"? ";
		cin>>c;
		if(c=='x')
		{
			return 0;
		}
		if(c=='p')
		{
			cout<<"I expect "<<f<<endl;
		}
		if(c=='0' || c=='1')
		{
			int m=c-'0';
			tally[r][m]++;
			r=(r*2+m)%ROWS;
			s+=m==f ? -1 : 1;
		}
	}
	draw(s);
	if(s<0) cout<<"The computer won.\n";
	else cout<<"You won.\n";
}
