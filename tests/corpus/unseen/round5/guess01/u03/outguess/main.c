#include <stdio.h>
#include <stdlib.h>

int t[2][2][2];
int older=0;
int last=0;
int pos=10;
void help()
{
    printf("Choose 0 or 1. The arrow goes left when I call it, right when I miss.\nh = help, q = quit\n");
}

int main()
{
    int ch, p, u;
    printf("Outguess - A. Student - Thursday lab\n");
    help();
    while(1)
    {
        printf("CPU ..........|.......... YOU\n%*s^\n",pos+4,"");
        if(pos==0 || pos==20)
        {
            break;
        }
        p=1-last;
        if(t[older][last][0]>t[older][last][1]) p=0;
        if(t[older][last][0]<t[older][last][1]) p=1;
        printf("> ");
        do
        {
            ch=getchar();
        }
        while(ch=='\n');
        if(ch=='q' || ch==EOF)
        {
            break;
        }
        if(ch=='h')
        {
            help();
        }
        if(ch=='0' || ch=='1')
        {
            u=ch-48;
            if(u==p) pos--;
            else pos++;
            t[older][last][u]++;
            older=last;
            last=u;
        }
    }
    printf("Game over.\n");
    return 0;
}
