#define LIMIT 21

/* one card from 1 to 10 */
int card()
{ return rand()%10+1; }

/* prints n dashes */
void line(int n)
{
  char bar[41]; int i;
  for(i=0;i<41;i++) bar[i]='-';
  bar[n]=0;
  for(i=0;i<=n;i++) putchar(bar[i]);
  printf("\n");
}
