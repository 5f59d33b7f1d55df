#include <stdio.h>

#include "queue.h"

int main(int argc, char **argv)
{
    char word[40];
    FILE *day = argc == 2 ? fopen(argv[1], "r") : NULL;
    if (day == NULL)
        return 1;
    while (fscanf(day, "%39s", word) == 1) {
        if (word[0] == '+')
            join(word + 1);
        else
            serve();
    }
    close_counter();
    fclose(day);
    return 0;
}
