#include<stdio.h>
#include<string.h>

char *word[2]={"zero","one"};
char *pat[8]={"000","001","010","011","100","101","110","111"};
char recent[4]="000";
int n0[8],n1[8];
float marks=0;

int main()
{
 int ch,i,p;
 printf("\t\tPROGRAM NO. 1 : GUESS 01\n\t\tSubmitted by : Chandrika Mistvale\n\t\tLab batch : Tuesday\n");
 printf("\nKindly enter 0 or 1 in each chance. If computer is predicting it, one mark is cut, else one mark is given.");
 printf("\nOn 10 marks you will win and on -10 computer will win. For exit enter -1.\n");
 while(marks<10&&marks>-10)
 {
  for(i=0;strcmp(pat[i],recent)!=0;i++);
  if(n0[i]>n1[i])
  p=0;
  else if(n1[i]>n0[i])
  p=1;
  else if(recent[2]=='0')
  p=1;
  else
  p=0;
  printf("\nEnter the choice :- ");
  scanf("%d",&ch);
  switch(ch)
  {
   case -1: printf("\nThank you");
            return 0;
   case 0: n0[i]++; break;
   case 1: n1[i]++; break;
   default: printf("Wrong choice"); continue;
  }
  if(p==ch) marks--; else marks++;
  recent[0]=recent[1];recent[1]=recent[2];recent[2]=ch+'0';
  printf("Computer predicted %s\nLast three moves :- %s\nMarks :- %.1f",word[p],recent,marks);
 }
 if(marks>0)
 printf("\nHurray!! You have won");
 else
 printf("\nOops!! Computer has won");
 return 0;
}
