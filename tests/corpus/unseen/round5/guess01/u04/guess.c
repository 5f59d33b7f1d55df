#include <stdio.h>
#include <stdlib.h>

// A. Student
// TODO add the table
int score=0;
int comp;
int user;
void intro() {
	printf("Zero or One\n");
	printf("Written by A. Student\n");
	printf("Enter 0 or 1. If I match you, you lose a point, if not you gain one.\n");
}

int main() {
	int n=1;
	intro();
	while(score!=10 && score!=-10) {
		comp=rand()%2;
		printf("Round %d, your number? ",n);
		scanf("%d",&user);
		if(user==comp) {
			score=score-1;
		}
		else {
			score=score+1;
		}
		printf("The score is now %d\n",score);
		n++;
	}
	if(score==-10) {
		printf("You win!\n");
	}
	else {
		printf("The computer wins!\n");
	}
	return 0;
}
