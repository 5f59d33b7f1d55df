#include <stdio.h>
#include <stdlib.h>
#include <time.h>
void showScore(int comp, int user){
printf("SCORE  user=%d  computer=%d\n",user,comp);
}
int main(){
int user=0,comp=0;
char s[50];
srand(time(0));
while(user<3&&comp<3){
printf("Enter R for rock, P for paper or S for scissors: ");
scanf("%49s",s);
int a=-1;
if(s[1]=='\0'){
if(s[0]=='R'||s[0]=='r')a=0;
if(s[0]=='P'||s[0]=='p')a=1;
if(s[0]=='S'||s[0]=='s')a=2;
}
if(a==-1){printf("Wrong letter!\n");continue;}
int b=rand()%3;
printf("Computer has %s\n",b==0?"rock":b==1?"paper":"scissors");
if(a==b)printf("Its a draw\n");
else if(a==(b+1)%3){printf("You won\n");user++;}
else{printf("You lost\n");comp++;}
showScore(user,comp);
}
if(user==3)printf("Match over. You won!!\n");
else printf("Match over. Computer won!!\n");
}
