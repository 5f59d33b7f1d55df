#include <stdio.h>
#include <stdlib.h>
#include <time.h>
/* explains the game */
void help(){
 printf("GREYJACK\nget closer to 21 than the bank without going over. two cards to start, twist for more, stick to stop\n");
}
/* returns 1..10 */
int card(){ return rand()%10+1; }
/* shows q, returns the letter typed */
char key(char *q){
 char b[50]="n";
 printf("%s",q);
 scanf("%49s",b);
 return b[0];
}
/* takes a total, returns it after twisting */
int turn(int t){
 printf("you have %d\n",t);
 while(t<21&&key("t = twist, s = stick: ")=='t'){
   int c=card();
   t+=c;
   printf("drew %d, you have %d\n",c,t);
 }
 return t;
}
/* prints winner of p against b */
void end(int p,int b){
 if(p>21){puts("bust, you lose");return;}
 printf("bank has %d\n",b);
 if(b>21||p>b)puts("you win :)");
 else puts("you lose :(");
}
int main(){
 srand(time(NULL));
 help();
 do{
  int p=turn(card()+card());
  end(p,15+card());
 }while(key("again (y/n): ")=='y');
 return 0;
}
