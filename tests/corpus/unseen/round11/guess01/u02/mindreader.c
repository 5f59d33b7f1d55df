#include <stdio.h>
// Orrin Quillby
int seen[8][2];
int pos=0, showIt=0;

void bar(){
  int i;
  printf("\nCPU |---------+---------| YOU\n    ");
  for(i=-10;i<pos;i++) putchar(' ');
  printf("^\n");
}

int main(){
  char c; int h=0,g;
  puts("MIND READER by Orrin Quillby (oquil4), monday lab");
  puts("Type zeros and ones. When I see it coming the arrow slides my way,");
  puts("when I don't it slides yours. Get it to your end to take the game.");
  puts("Other keys:  f = show/hide my forecast   t = table   x or -1 = leave");
  bar();
  while(pos!=10&&pos!=-10){
    if(seen[h][0]==seen[h][1]) g=(h+1)%2;
    else g=seen[h][1]>seen[h][0];
    if(showIt) printf("(psst, %d) ",g);
    printf("move: ");
    if(scanf(" %c",&c)!=1) break;
    if(c=='-'){
       scanf("%c",&c);   /* the 1 comes seperately */
       if(c=='1') c='x'; else continue;
    }
    if(c=='x'){ puts("leaving, see you"); return 0; }
    if(c=='f'){ showIt=!showIt; continue; }
    if(c=='t'){ for(int r=0;r<8;r++) printf("%d%d%d %d %d\n",r/4,r/2%2,r%2,seen[r][0],seen[r][1]); continue; }
    if(c!='0'&&c!='1'){ puts("huh?"); continue; }
    pos+= (c-'0'==g)?-1:1;
    seen[h][c-'0']++;
    h=(h*2+c-'0')%8;
    bar();
  }
  if(pos==10) puts("The game is yours.");
  if(pos==-10) puts("The game is mine.");
}
