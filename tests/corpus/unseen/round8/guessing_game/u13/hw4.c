/* 作業四 猜數字
   HW4 guess number 1~100, the O in the picture are the numbers still possible */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include "pic.h"

int main(void)
{
   int ans,in,min=1,max=100,cnt=0;
   char word[8]="guess";
   int i;
   srand((unsigned)time(NULL));
   ans=rand()%100+1;
   printf("*** 猜數字 Guess Number ***\n");
   do{
      pic(min,max);
      printf("input(%d~%d):",min,max);
      scanf("%d",&in);
      if(in<1||in>100){
         printf("Input error! only 1~100\n");
      }
      else if(in<min||in>max){
         cnt++;
         printf("Bad guess! it is impossible now\n");
      }
      else{
         cnt++;
         if(in>ans){ printf("too large\n"); max=in-1; }
         if(in<ans){ printf("too small\n"); min=in+1; }
      }
   }while(in!=ans);
   if(cnt>1){ word[5]='e'; word[6]='s'; }   /* 複數 */
   printf("Bingo!! you use %d ",cnt);
   for(i=0;i<8;i++)
      putchar(word[i]);
   printf("\n");
   system("pause");
   return 0;
}
