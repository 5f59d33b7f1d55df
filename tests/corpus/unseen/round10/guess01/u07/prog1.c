#include <stdio.h>
/* all 4 stages done */
int A0,A1,B0,B1,C0,C1,D0,D1,E0,E1,F0,F1,G0,G1,H0,H1;
int m1,m2,m3,in,cpu,score;

int pick(int zeros,int ones){
   if(zeros>ones) return 0;
   if(ones>zeros) return 1;
   return m1==1?0:1;
}

int main(){
   int n=0;
   printf("-----------------------------\n| Guessing game  / Prog 1   |\n| id: rfh21    lab: W 3pm   |\n-----------------------------\n");
   printf("Rules: the CPU bets on your next bit. Good bet: score-1. Bad bet: score+1.\nReach +10 to win, hit -10 and you lose.\n");
   while(1){
      int r=m3*4+m2*2+m1;
      switch(r){
         case 0: cpu=pick(A0,A1); break;
         case 1: cpu=pick(B0,B1); break;
         case 2: cpu=pick(C0,C1); break;
         case 3: cpu=pick(D0,D1); break;
         case 4: cpu=pick(E0,E1); break;
         case 5: cpu=pick(F0,F1); break;
         case 6: cpu=pick(G0,G1); break;
         case 7: cpu=pick(H0,H1); break;
      }
      printf("\n#%d  bit? ",++n);
      scanf("%d",&in);
      if(in<0){ printf("Quit by user.\n"); break; }
      switch(r){
         case 0: if(in) A1++; else A0++; break;
         case 1: if(in) B1++; else B0++; break;
         case 2: if(in) C1++; else C0++; break;
         case 3: if(in) D1++; else D0++; break;
         case 4: if(in) E1++; else E0++; break;
         case 5: if(in) F1++; else F0++;
         case 6: if(in) G1++; else G0++; break;
         case 7: if(in) H1++; else H0++; break;
      }
      m3=m2;m2=m1;m1=in;
      if(in==cpu)score--;else score++;
      printf("CPU bet = %d | Score = %+d\n",cpu,score);
      if(score>9){printf("Winner: you\n");break;}
      if(score<-9){printf("Winner: CPU\n");break;}
   }
   return 0;
}
