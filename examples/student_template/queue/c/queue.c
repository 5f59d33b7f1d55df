#include "queue.h"

int length;

void join(const char *name)
{
}

void serve(void)
{
}

void close_counter(void)
{
}
