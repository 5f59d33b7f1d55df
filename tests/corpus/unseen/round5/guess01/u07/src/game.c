#include <stdio.h>
#include <stdlib.h>

int memory[8][2];
int state;
int predict()
{
	if(memory[state][1]>memory[state][0])
	{
		return 1;
	}
	return 0;
}

int main()
{
	int total=0, show=0, p;
	char key;
	printf("** Psychic PC ** by A. Student\nKeys: 0 and 1 to play, d for debug, e to end\n");
	while(total>=-10 && total<=10)
	{
		p=predict();
		if(show)
		{
			printf("(thinking %d)\n",p);
		}
		printf("Score = %d   key: ",total);
		scanf(" %c",&key);
		switch(key)
		{
			case 'e': return 0;
			case 'd': show=!show;
			break;
			case '0': case '1': total+=(key-'0'==p) ? -1 : 1;
			memory[state][key-'0']++;
			state=(state<<1 | (key-'0'))&7;
			break;
			default: printf("Unknown key\n");
		}
	}
	printf("Score = %d\n",total);
	if(total<0) printf("I win!\n");
	else printf("You win!\n");
	return 0;
}
