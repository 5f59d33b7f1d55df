#include <iostream>
#include <conio.h>
using namespace std;

void main()
{
	int s=0,g=0;
	char a;
	cout<<"ZERO ONE GAME\n";
	cout<<"press 0 or 1 , computer will guess it . press e for exit\n";
	do
	{
		g=1-g;
		cout<<"\nenter choice :";
		a=getche();
		if(a=='e')
			break;
		if(a-48==g)
			s--;
		else
			s++;
		cout<<"\nscore is "<<s;
	}while(s!=10&&s!=-10);
	if(s==10)
		cout<<"\nyou are winner";
	else
		cout<<"\ncomputer is winner";
	getch();
}
