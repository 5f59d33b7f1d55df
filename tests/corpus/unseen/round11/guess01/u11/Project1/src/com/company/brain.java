package com.company;

public class brain {
    int[] lean = new int[8]; // above zero = more ones, below = more zeros
    String past = "000";

    int predict() {
        int l = lean[Integer.parseInt(past, 2)];
        if (l == 0) return past.endsWith("0") ? 1 : 0;
        return l > 0 ? 1 : 0;
    }

    void learn(int d) {
        lean[Integer.parseInt(past, 2)] += d == 1 ? 1 : -1;
        past = past.substring(1) + d;
    }
}
