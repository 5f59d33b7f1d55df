#ifndef BRAIN_H
#define BRAIN_H
struct row { int after0; int after1; } rows[8];
int last[3];

void banner()
{
    printf("Prog 1 | Edda Whimbrel | ewhimb2 | Lab Tue 11\n");
    printf("Pick 0 or 1 (or -1 to quit). A match with my hidden forecast lowers the total,\nno match raises it. I need -10, you need 10.\n\n");
}
int which() { return last[0]*4 + last[1]*2 + last[2]; }
int whatNext()
{
    struct row r = rows[which()];
    if (r.after0 > r.after1) return 0;
    if (r.after0 < r.after1) return 1;
    return last[2] ? 0 : 1;
}
void remember(int p)
{
    if (p == 0) rows[which()].after0++;
    else rows[which()].after1++;
    last[0] = last[1]; last[1] = last[2]; last[2] = p;
}
#endif
