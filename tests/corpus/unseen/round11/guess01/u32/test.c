#include <stdio.h>

int s, in, prev, fc;
int t[2][2];
int i;

int main()
{
    // put name and instructions here later
    for (i = 0; i < 20; i++) {
        if (t[prev][0] > t[prev][1])
            fc = 0;
        else if (t[prev][0] < t[prev][1])
            fc = 1;
        else fc = !prev;
    scanf("%d", &in);
    if (in == -1) return 0;
        t[prev][in]++;
        prev = in;
        if (fc == in) s--;
        else s++;
        printf("comp %d\n", fc);
        printf("score %d\n", s);
        //if (s == 10)
    }
    printf("end");
}
