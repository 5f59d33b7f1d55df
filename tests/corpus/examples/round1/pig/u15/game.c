#include<stdio.h>
#include<stdlib.h>
#include<time.h>
int s[2];
int main(){
  int p=0,t=0,d;
  char buf[64];
  srand(time(0));
  printf("commands: r=roll h=hold\n");
  while(s[0]<50&&s[1]<50){
    int hold;
    if(p==0){
      printf("you=%d cpu=%d turn=%d > ",s[0],s[1],t);
      if(!fgets(buf,64,stdin))return 0;
      if(buf[0]!='r'&&buf[0]!='h'){printf("r or h\n");continue;}
      hold=buf[0]=='h';
    }
    else hold=t>=20||s[1]+t>=50;
    if(hold){
      printf("%s held %d\n",p?"cpu":"you",t);
      s[p]+=t;t=0;p=!p;
    }else{
      d=rand()%6+1;
      printf("%s rolled %d\n",p?"cpu":"you",d);
      if(d==1){printf("turn over, no points\n");t=0;p=!p;}
      else t+=d;
    }
  }
  printf("final: you=%d cpu=%d\n",s[0],s[1]);
  printf("%s won\n",s[0]>=50?"you":"cpu");
}
