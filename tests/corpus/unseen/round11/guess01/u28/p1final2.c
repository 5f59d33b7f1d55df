#include <stdio.h>
int score=0;
int last=0,last2=0,last3=0;

int think(int row){
	int zeroCount[8]={0};
	int oneCount[8]={0};
	if(zeroCount[row]>oneCount[row]) return 0;
	if(oneCount[row]>zeroCount[row]) return 1;
	return last==1?0:1;
}
void save(int row,int num){
	int zeroCount[8]={0};
	int oneCount[8]={0};
	if(num==0) zeroCount[row]++;
	else oneCount[row]++;
}
int main(){
	int num,ai;
	printf("AI GUESSER\nMade by Fitzwilliam Orsk, forsk2\n");
	printf("TYPE 0 OR 1. AI RIGHT = -1, AI WRONG = +1. 10 YOU WIN, -10 AI WINS. TYPE -1 TO QUIT\n");
	while(1){
		ai=think(last3*4+last2*2+last);
		printf("YOUR TURN: ");
		scanf("%d",&num);
		if(num==-1){printf("QUITTING\n");break;}
		save(last3*4+last2*2+last,num);
		last3=last2;last2=last;last=num;
		if(ai==num)score--;else score++;
		printf("AI PICKED %d ..... SCORE %d\n",ai,score);
		if(score==10){printf("YOU WIN\n");break;}
		if(score==-10){printf("AI WINS\n");break;}
	}
	return 0;
}
