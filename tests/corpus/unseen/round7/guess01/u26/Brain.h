#pragma once
class Brain
{
    int notes[8][2];
    int recent[3];
    int slot();
public:
    Brain();
    int guess();
    void study(int move);
};
