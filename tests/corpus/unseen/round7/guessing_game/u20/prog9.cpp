#include<iostream>
#include<conio.h>
#include<stdlib.h>
#include<time.h>
using namespace std;
int main()
{
int no,g;
srand(time(0));
no=rand()%100+1;
cout<<"\n\tMAGIC NUMBER\n";
again:
cout<<"\nEnter the magic number:";
cin>>g;
if(g>100)
{
cout<<"Number exceeds 100. Exiting";
return 0;
}
if(g>no)
{
cout<<"Entered number is too large";
goto again;
}
if(g<no)
{
cout<<"Entered number is too small";
goto again;
}
cout<<"Congrats!! The magic number is "<<no;
getch();
return 0;
}
