#include<stdio.h>
#include<stdbool.h>
int table[2][2][2];
int last,beforeLast;
int score;
void banner(char *who){
printf("\n==========================\n");
printf("   %s WON THE GAME\n",who);
printf("==========================\n");
}
int main(){
bool playing=true;
int n,f;
printf("Hi!! This is O. Student's Program 1 (Friday lab), I did up to stage 3 :)\n");
printf("You type 0 or 1 and the computer tries to read your mind!\nIf it does the score goes down, if not it goes up!\nYou want +10, the computer wants -10! Type -1 if you get bored!\n");
while(playing){
int z=table[beforeLast][last][0],o=table[beforeLast][last][1];
if(z==o)f=last?0:1;
else f=z>o?0:1;
printf("Okay go!! ");
scanf("%d",&n);
if(n==-1){printf("Aww okay bye!\n");return 0;}
if(n==0||n==1){
table[beforeLast][last][n]+=1;
beforeLast=last;last=n;
if(n==f){score-=1;printf("Mind = read! ");}
else{score+=1;printf("Sneaky! ");}
printf("That makes the score %d!\n",score);
}
if(score>9||score<-9)playing=false;
}
if(score=10)banner("THE HUMAN");
else banner("THE COMPUTER");
}
