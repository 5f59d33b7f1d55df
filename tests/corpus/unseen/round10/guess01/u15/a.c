#include <stdio.h>
int n0[112],n1[112];
int k,s,u,f;
char msg[2][6]={"miss","hit"};
main()
{
int i;
printf("guess01 / xb77 / lab 4\n");
printf("enter 0 or 1 at the >. computer hit: score down. miss: score up. ends at +-10. -1 exits\n");
while(abs(s)<10){
  f=n0[k]>n1[k]?0:n1[k]>n0[k]?1:1-k%10;
  printf("> ");
  scanf("%d",&u);
  if(u==-1){printf("bye\n");exit(0);}
  if(u>1)continue;
  if(u)n1[k]++;else n0[k]++;
  k=k%100*10+u; /* keep last 3 digits */
  s+=1-2*(u==f);
  for(i=0;i<6;i++)putchar(msg[u==f][i]);
  printf(" [%d]\n",s);
}
printf(s>0?"u win\n":"u lose\n");
}
