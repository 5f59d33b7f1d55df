#include <stdio.h>
int a0,a1,b0,b1,c0,c1,d0,d1,e0,e1,f0,f1,g0,g1,h0,h1;
int p1,p2,p3;
int sc,x,fc;
int main(void)
{
   int n0=0,n1=0,key;
   printf("K. Student / Lab Mon 8am / Program #1\n");
   printf("Directions: type 0 or 1 (-1 ends it). If my guess equals yours the score drops,\n");
   printf("if not it climbs. 10 means you won, -10 means I did.\n");
   while(sc<10 && sc>-10)
   {
      key=p3*100+p2*10+p1;
      switch(key){
         case 0:   n0=a0; n1=a1; break;
         case 1:   n0=b0; n1=b1; break;
         case 10:  n0=c0; n1=c1; break;
         case 11:  n0=d0; n1=d1; break;
         case 100: n0=e0; n1=e1; break;
         case 101: n0=f0; n1=f1; break;
         case 110: n0=g0; n1=f1; break;
         case 111: n0=h0; n1=h1; break;
      }
      if(n0>n1) fc=0; else if(n1>n0) fc=1; else fc=!p1;
      printf("Your turn:\n");
      scanf("%d",&x);
      if(x==-1){ printf("Ended by user\n"); return 0; }
      switch(key){
         case 0:   if(x) a1++; else a0++; break;
         case 1:   if(x) b1++; else b0++; break;
         case 10:  if(x) c1++; else c0++; break;
         case 11:  if(x) d1++; else d0++; break;
         case 100: if(x) e1++; else e0++; break;
         case 101: if(x) f1++; else f0++; break;
         case 110: if(x) g1++; else g0++; break;
         case 111: if(x) h1++; else h0++; break;
      }
      if(x==fc) sc--; else sc++;
      printf("The score is %d\n",sc);
      p3=p2; p2=p1; p1=x;
   }
   if(sc==10) printf("You won\n"); else printf("I won\n");
   return 0;
}
