#include <stdio.h>
#include <stdlib.h>

/* A. Student, CS 141 */
int zeros[8];
int ones[8];
int main(void) {
  int row=0, pts=0, in, guess, k;
  puts("Binary predictor by A. Student");
  puts("Type 0 or 1 and try to be unpredictable. First to 20.");
  do {
    if(zeros[row]==ones[row]) {
      guess=rand()%2;
    }
    else {
      guess=ones[row]>zeros[row];
    }
    printf("Enter 0 or 1: ");
    scanf("%d",&in);
    if(in<0 || in>1) {
      puts("Not allowed.");
      continue;
    }
    if(in==0) zeros[row]++;
    else ones[row]++;
    if(in==guess) pts--;
    else pts++;
    row=(row*2+in)%8;
    puts("Pattern  0s  1s");
    for(k=0;k<8;k++) {
      printf("  %d%d%d    %d   %d\n",k/4,k/2%2,k%2,zeros[k],ones[k]);
    }
    printf("Score: %d\n",pts);
  }
  while(abs(pts)<20);
  if(pts>0) {
    puts("Human wins");
  }
  else {
    puts("Computer wins");
  }
  return 0;
}
