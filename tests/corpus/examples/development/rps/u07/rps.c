#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#define RED "\033[31m"
#define GRN "\033[32m"
#define END "\033[0m"
const char *name(char c){ return c=='r'?"ROCK":c=='p'?"PAPER":"SCISSORS"; }
int main(void)
{
    char line[100];
    int you=0, cpu=0, round=1;
    srand(time(0));
    puts("RULES\n - rock beats scissors\n - scissors beats paper\n - paper beats rock\n - 3 round wins takes the match");
    printf("Press ENTER to begin");
    fgets(line,100,stdin);
    while (you!=3 && cpu!=3) {
        char c="rps"[rand()%3];
        printf("\n--- Round %d ---\nThe CPU has made its choice. Yours [r/p/s]: ",round);
        if(!fgets(line,100,stdin)) return 0;
        char u=line[0];
        if (strlen(line)!=2 || !strchr("rps",u)) { puts(RED "Bad input" END); continue; }
        printf("%s against the CPU's %s\n",name(u),name(c));
        if (u==c) puts("Stalemate.");
        else if ((u=='r'&&c=='s')||(u=='s'&&c=='p')||(u=='p'&&c=='r')) { you++; puts(GRN "Round won!" END); }
        else { cpu++; puts(RED "Round lost." END); }
        if (you>cpu) printf("You lead %d-%d\n",you,cpu);
        else if (cpu>you) printf("CPU leads %d-%d\n",cpu,you);
        else printf("All square at %d-%d\n",you,cpu);
        round++;
    }
    puts(you==3 ? GRN "VICTORY! The match is yours." END : RED "DEFEAT. The match goes to the CPU." END);
    return 0;
}
