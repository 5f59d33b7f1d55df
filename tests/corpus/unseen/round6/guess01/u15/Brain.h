#ifndef BRAIN_H
#define BRAIN_H

class Brain {
public:
    Brain() {
        for (int i = 0; i < 16; i++) times[i] = 0;
        x = y = z = 1;
    }
    int think() {
        int base = 8 * x + 4 * y + 2 * z;
        if (times[base] == times[base + 1]) return z == 1 ? 0 : 1;
        return times[base] > times[base + 1] ? 0 : 1;
    }
    void learn(int move) {
        times[8 * x + 4 * y + 2 * z + move]++;
        x = y;
        y = z;
        z = move;
    }
private:
    int times[16];
    int x, y, z;
};

#endif
