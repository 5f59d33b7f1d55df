#include <stdio.h>

#include "queue.h"

int main(void)
{
    int joining, served;
    scanf("%d %d", &joining, &served);
    while (joining--)
        join("Sam");
    while (served--)
        serve();
    printf("length is %d\n", length);
    return 0;
}
