#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int n0[4], n1[4];
void dump()
{
	string names[]={"00","01","10","11"};
	for(int i=0;i<4;i++)
	{
		cout<<"after "<<names[i]<<"  0:"<<n0[i]<<"  1:"<<n1[i]<<endl;
	}
}

int main()
{
	int two=0, one=0, score=0, x;
	cout<<"Predictor (A. Student)\nKeep entering 0 or 1. You score when my prediction is off.\n";
	while(abs(score)<25)
	{
		int r=two*2+one;
		int p=1-one;
		if(n0[r]>n1[r]) p=0;
		else if(n1[r]>n0[r]) p=1;
		cout<<"Number: ";
		cin>>x;
		if(x==0)
		{
			n0[r]++;
		}
		else if(x==1)
		{
			n1[r]++;
		}
		else
		{
			cout<<"error\n";
			continue;
		}
		score+=p==x ? -1 : 1;
		two=one;
		one=x;
		dump();
		cout<<"score "<<score<<endl;
	}
	cout<<"Finished with score "<<score<<endl;
	return 0;
}
