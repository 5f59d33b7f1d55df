#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int a=-1, b=-1, c=-1;
int freq[2][2][2][2];
int main() {
	int score=0, in;
	cout<<"HW1 A. Student\nYou choose 0 or 1, the computer tries to match. Ends at 10 either way.\n";
	while(score<10 && score>-10) {
		int g=0;
		if(a>=0) {
			int *p=freq[a][b][c];
			if(p[0]==p[1]) g=!c;
			else g=p[1]>p[0];
		}
		cout<<"Your pick: ";
		cin>>in;
		while(cin && in!=0 && in!=1) {
			cout<<"Only 0 or 1: ";
			cin>>in;
		}
		if(a>=0) freq[a][b][c][in]++;
		a=b;
		b=c;
		c=in;
		if(g==in) score--;
		else score++;
		for(int i=0;i<8;i++) {
			cout<<i/4<<" "<<i/2%2<<" "<<i%2<<"\t"<<freq[i/4][i/2%2][i%2][0]<<"\t"<<freq[i/4][i/2%2][i%2][1]<<"\n";
		}
		cout<<"Current score: "<<score<<endl;
	}
	if(score>0) {
		cout<<"Computer won the game\n";
	}
	else {
		cout<<"You won the game\n";
	}
}
