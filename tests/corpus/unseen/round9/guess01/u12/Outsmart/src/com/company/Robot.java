package com.company;

import java.util.ArrayList;

public class Robot {
    private ArrayList<Integer> past = new ArrayList<>();
    private int[][][][] tally = new int[2][2][2][2];

    public Robot() { past.add(0); past.add(0); past.add(0); }

    private int[] getRow() {
        int n = past.size();
        return tally[past.get(n - 3)][past.get(n - 2)][past.get(n - 1)];
    }

    public int think() {
        if (getRow()[0] > getRow()[1]) return 0;
        if (getRow()[1] > getRow()[0]) return 1;
        return Math.abs(past.get(past.size() - 1) - 1);
    }

    public void learn(int m) {
        getRow()[m]++;
        past.add(m);
    }
}
