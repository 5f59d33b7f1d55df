#include <stdio.h>
int a0,a1,b0,b1,c0,c1,d0,d1,e0,e1,f0,f1,g0,g1,h0,h1;
int x,y,z,s,f,u;
int pick(int p,int q){ if(p>q)return 0; if(q>p)return 1; return !z; }
int main()
{
printf("prog1 / A. Student / lab W 2pm\n");
printf("type 0 or 1. i match = -1, i miss = +1. first to 10 either way. -1 quits\n");
top:
switch(x*100+y*10+z){
case 0: f=pick(a0,a1);break;
case 1: f=pick(b0,b1);break;
case 10: f=pick(c0,c1);break;
case 11: f=pick(d0,d1);break;
case 100: f=pick(e0,e1);break;
case 101: f=pick(f0,f1);break;
case 110: f=pick(g0,g1);break;
case 111: f=pick(h0,h1);break;
}
printf("[%+d] > ",s);
scanf("%d",&u);
if(u==-1){puts("bye");return 0;}
if(u!=0&&u!=1)goto top;
s+=u==f?-1:1;
switch(x*100+y*10+z){
case 0: u?a1++:a0++;break;
case 1: u?b1++:b0++;break;
case 10: u?c1++:c0++;break;
case 11: u?d1++:d0++;break;
case 100: u?e1++:e0++;break;
case 101: u?f1++:f0++;break;
case 110: u?g1++:g0++;break;
case 111: u?h1++:h0++;break;
}
x=y;y=z;z=u;
if(s<10&&s>-10)goto top;
printf("[%+d] %s\n",s,s>0?"cpu loses":"cpu wins");
return 0;
}
