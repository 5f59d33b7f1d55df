#include <stdio.h>
int T[8][2];
int M1,M2,M3,F,U,S;
int main()
{
 int R,N=1;
 printf("PROGRAM 1 : GUESS 0-1\nID : HRT07   LAB : WED\n");
 printf("GIVE 0 OR 1. SAME AS COMPUTER , SCORE DECREASES. NOT SAME , SCORE INCREASES. LIMIT IS 10.\n");
 while(S<10&&S>-10)
 {
  R=M3*4+M2*2+M1;
  if(T[R][0]>T[R][1]) F=0;
  else if(T[R][0]<T[R][1]) F=1;
  else F=!M1;
  printf("\nCHANCE %d : GIVE NUMBER : ",N++);
  scanf("%d",&U);
  if(U==-1) return 0;
  /* shift left */
  M3=M2;
  M2=M1;
  M1=U;
  /* update table */
  T[M3*4+M2*2+M1][U]++;
  if(U==F) S--; else S++;
  printf("COMPUTER = %d , SCORE = %d",F,S);
 }
 if(S==10) printf("\nUSER WINS"); else printf("\nCOMPUTER WINS");
 return 0;
}
