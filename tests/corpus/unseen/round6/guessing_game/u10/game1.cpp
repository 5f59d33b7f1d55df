#include<iostream>
#include<stdlib.h>
#include<time.h>
using namespace std;
void main()
{
	int no,g,i;
	srand(time(NULL));
	no=rand()%100+1;
	cout<<"*****NUMBER GAME*****\nyou have 5 chances\n";
	for(i=1;i<=5;i++)
	{
		cout<<"enter no. (1 to 100) :";
		cin>>g;
		if(g==no)
		{
			cout<<"YOU WON THE GAME";
			exit(0);
		}
		else if(g>no)
			cout<<"your no. is too large\n";
		else
			cout<<"your no. is too small\n";
	}
	cout<<"chances over, no. was "<<no;
}
