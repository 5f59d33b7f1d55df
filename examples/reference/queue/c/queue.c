#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "queue.h"

struct person {
    char *name;
    struct person *next;
};

static struct person *first;
int length;

void join(const char *name)
{
    struct person **end = &first;
    while (*end)
        end = &(*end)->next;
    *end = calloc(1, sizeof **end);
    (*end)->name = strdup(name);
    length++;
}

static void leave(void)
{
    struct person *leaving = first;
    first = leaving->next;
    free(leaving->name);
    free(leaving);
    length--;
}

void serve(void)
{
    if (first) {
        puts(first->name);
        leave();
    }
}

void close_counter(void)
{
    while (first)
        leave();
}
