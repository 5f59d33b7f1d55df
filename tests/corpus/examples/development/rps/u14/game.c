#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#include<time.h>
int won,lost;
void board(int player,int computer){
printf("[ PLAYER %d | COMPUTER %d ]\n",player,computer);
}
int main(){
char s[50];
char m[3][10]={"rock","paper","scissors"};
srand(time(NULL));
while(1){
int u=-1,i;
printf("rock/paper/scissors? ");
if(scanf("%49s",s)!=1)return 0;
for(i=0;i<3;i++) if(strcmp(s,m[i])==0)u=i;
if(u==-1){printf("please type it properly\n");continue;}
int c=(int)(3.0*rand()/(RAND_MAX+1.0));
printf("computer went with %s\n",m[c]);
if(u==c)printf("same pick, draw\n");
else if(u-c==1||u-c==-2){printf("you win :)\n");won++;}
else{printf("you lose :(\n");lost++;}
board(lost,won);
if(won==3){printf("*** you are the overall winner ***\n");break;}
if(lost==3){printf("*** computer is the overall winner ***\n");break;}
}
}
