#include <stdio.h>
#include <stdlib.h>

int seen[2][2][2][2];
int a,b,c;      // oldest .. newest
int rope = 0;
int played = 0;
int cheat = 0;

void bar(){
	int i;
	printf("\nCPU -10 -9 -8 -7 -6 -5 -4 -3 -2 -1  0  1  2  3  4  5  6  7  8  9 10 YOU\n      ");
	for(i=-10;i<rope;i++) printf("   ");
	printf("^\n");
}

int main(){
	char k;
	int f, m, i;
	puts("=== ZERO/ONE TUG OF WAR ===   by Osric Vandermolt, thursday lab, prog 1");
	puts("Pick 0 or 1. If I saw it coming the arrow slides to my end, if not it slides to yours.");
	puts("Other keys: t = table, f = show/hide my forecast, x or -1 = stop");
	bar();
	while(rope>-10 && rope<10){
		if(played<3) f = rand()%2;   // not enough history yet
		else if(seen[a][b][c][0]==seen[a][b][c][1]) f = !c;
		else f = seen[a][b][c][1]>seen[a][b][c][0];
		if(cheat) printf("(psst: %d) ",f);
		printf("pick: ");
		scanf(" %c",&k);
		if(k=='-'){ scanf("%c",&k); k='x'; }  // eat the 1
		if(k=='x'||k=='X'){ puts("Dropping the rope. See ya"); exit(0); }
		if(k=='f'){ cheat=!cheat; continue; }
		if(k=='t'){
			for(i=0;i<8;i++) printf("%d%d%d  %d %d\n",i/4,i/2%2,i%2,seen[i/4][i/2%2][i%2][0],seen[i/4][i/2%2][i%2][1]);
			continue;
		}
		if(k!='0'&&k!='1'){ puts("bzzt"); continue; }
		m=k-48;
		if(m==f) rope--; else rope++;
		if(played>=3) seen[a][b][c][m]++;
		a=b;b=c;c=m;
		played++;
		bar();
	}
	if(rope<0) puts("CPU takes it. gg");
	else puts("YOU take it. gg");
}
