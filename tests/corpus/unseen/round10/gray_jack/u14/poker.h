#define MAX 21
void rule();
int pai();
int more(int a, int b);
void judge(int me, int pc);
