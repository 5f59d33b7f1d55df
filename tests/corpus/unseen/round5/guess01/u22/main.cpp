#include <iostream>
#include <string>
#include <cstdlib>
using namespace std;

int mem[2][2][2][2];
char ask() {
	char c='?';
	while(c!='0' && c!='1') {
		cout<<"Zero or one (0/1): ";
		if(!(cin>>c)) exit(1);
	}
	return c;
}

int main() {
	int a=0, b=0, c=0, place=0;
	cout<<"Can I read your mind?  (c) A. Student\nAnswer 0 or 1. Left end is mine, right end is yours.\n";
	for(int n=0;abs(place)<10;n++) {
		int d=mem[a][b][c][1]-mem[a][b][c][0];
		int f=d>0 ? 1 : d<0 ? 0 : 1-c;
		int m=ask()-'0';
		if(n>2) {
			mem[a][b][c][m]++;
		}
		a=b;
		b=c;
		c=m;
		if(f==m) place--;
		else place++;
		cout<<"Me  o=========|=========o  You\n"<<string(place+14,' ')<<"^\n";
	}
	if(place=10) {
		cout<<"You win!\n";
	}
	else {
		cout<<"Computer wins!\n";
	}
}
