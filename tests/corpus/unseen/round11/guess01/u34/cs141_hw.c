#include <stdio.h>
#include <string.h>

int chose0[112], chose1[112];   //index is the three moves written out, like 101
int key, score, me, pc;
char name[50], again[10];

int main()
{
    printf("Homework 1 by Odalys Finchmere (Lab: Mon 4pm)\n");
    printf("Enter your first name: ");
    scanf("%49s", name);
    printf("Hi %s! Pick 0 or 1 each turn. If I predict it that is minus one, if I can't that is plus one.\n", name);
    printf("Make it to 10 and you win, drop to -10 and I win. Picking -1 exits.\n");
start:
    for (key = 0; key < 112; key++) chose0[key] = chose1[key] = 0;
    key = 0;
    score = 0;
turn:
    if (chose0[key] > chose1[key]) pc = 0;
    else if (chose1[key] > chose0[key]) pc = 1;
    else if (key % 10 == 1) pc = 0;
    else pc = 1;
    printf("%s's pick: ", name);
    scanf("%d", &me);
    if (me == -1) goto end;
    if (me != 1 && me != 0) { printf("Not allowed!!\n"); goto turn; }
    if (me == 0) chose0[key]++; else chose1[key]++;
    key = key % 100 * 10 + me;
    if (me == pc) { score--; printf("Right, I predicted %d. ", pc); }
    else { score++; printf("Wrong, I predicted %d. ", pc); }
    printf("That puts you at %d.\n", score);
    if (score != 10 && score != -10) goto turn;

    if (score == 10) printf("%s wins!\n", name);
    else printf("%s loses!\n", name);
    printf("Want a rematch? (yes/no) ");
    scanf("%9s", again);
    if (strcmp(again, "yes") == 0) goto start;
end:
    printf("Have a nice day %s\n", name);
    return 0;
}
