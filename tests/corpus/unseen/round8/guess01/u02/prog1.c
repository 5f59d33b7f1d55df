#include <stdio.h>
// ran out of time for 3 and 4, sorry

int zerozero=0, zeroone=0, onezero=0, oneone=0;
int prev = 1;
int user = 1;
int comp;
int score = 0;

int main(void){
	puts("CS prog one / by dmarsh22 / Thursday lab");
	puts("You type zeros and ones and the machine tries to predict them.");
	puts("It takes a point when it does and you get one when it doesnt.");
	puts("Game goes to ten either way (type -1 to stop)");
	do{
		prev = user;
		if(prev==0){
			if(zerozero>zeroone){comp=0;}
			else if(zerozero<zeroone){comp=1;}
			else{comp=1;}
		}
		else{
			if(onezero>oneone){comp=0;}
			else if(onezero<oneone){comp=1;}
			else{comp=0;}
		}
		printf("number please:");
		scanf("%i",&user);
		if(user==-1){
			puts("ok bye");
			return 0;
		}
		if(prev==0&&user==0)zerozero++;
		if(prev==0&&user==1)zeroone++;
		if(prev==1&&user==0)onezero++;
		if(prev==1&&user==1)oneone++;
		if(comp==user)score--;else score++;
		printf("you %d machine %d total %d\n",user,comp,score);
	}while(score!=10&&score!=-10);
	if(score>0)puts("HUMAN WINS");
	else puts("MACHINE WINS");
	return 0;
}
