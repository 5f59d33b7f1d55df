#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define MAX 21

/* 抽一張牌, 傳回 1~10 */
int pai(void)
{
    return rand()%10+1;
}
