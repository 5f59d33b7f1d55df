#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int guess, user, score;
/* stage 1, ran out of time
   sample:
   pick: 1
   cpu picked 0 -> score=1
*/
int main(void) {
printf("A. Student / program one / friday lab\n");
printf("pick 0 or 1, cpu picks too. same = minus a point, different = plus a point. first to 10 either way. -1 to quit\n");
srand(time(NULL));
top:
guess=rand()%2;
printf("pick: ");
scanf("%d",&user);
if(user==-1){
printf("quitting, thanks\n");
exit(0);
}
if(user==guess)score--;
else score++;
printf("cpu picked %d -> score=%d\n",guess,score);
if(score==10){
printf("you won\n");
exit(0);
}
if(score==-10){
printf("cpu won\n");
exit(0);
}
goto top;
}
