#include <stdio.h>
int t[112][2],h,s,f,u;
main()
{
printf("ren ulvaskar prog1 lab tu9\n");
printf("type 0 or 1 at the > , -1 to get out\nif i call it score goes down, if not up. stops at ten either side, up is good for you\n");
top:
f=1-h%10;
if(t[h][0]>t[h][1])f=0;
if(t[h][1]>t[h][0])f=1;
printf(">");
scanf("%d",&u);
if(u==-1)goto end;
if(u/2||u<0)goto top;
t[h][u]++;
h=(h*10+u)%1000; /*last 3 as digits*/
if(f==u)s--;else s++;
printf("SCORE\n%d\n",s);
if(abs(s)<10)goto top;
end:
printf("game over\n");
exit(0);
}
