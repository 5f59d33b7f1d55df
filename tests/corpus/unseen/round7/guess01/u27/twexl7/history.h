#ifndef HISTORY_H
#define HISTORY_H
// table stuff lives here so main is shorter
struct Row { int zero; int one; };
struct Row rows[8];
int recent = 0;   // last three moves as a binary number

int makeForecast(void)
{
    int lead = rows[recent].one - rows[recent].zero;
    if (lead > 0) return 1;
    if (lead < 0) return 0;
    return recent % 2 == 0;
}

void remember(int move)
{
    if (move == 1) rows[recent].one += 1;
    else rows[recent].zero += 1;
    recent = (recent * 2 + move) % 8;
}
#endif
