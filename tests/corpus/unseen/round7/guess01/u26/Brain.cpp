#include "Brain.h"

Brain::Brain() : notes(), recent() {}

int Brain::slot() { return recent[0] + recent[1] * 2 + recent[2] * 4; }

int Brain::guess()
{
    int d = notes[slot()][0] - notes[slot()][1];
    if (d == 0)
        return 1 - recent[0];
    return d > 0 ? 0 : 1;
}

void Brain::study(int move)
{
    notes[slot()][move]++;
    recent[2] = recent[1];
    recent[1] = recent[0];
    recent[0] = move;
}
