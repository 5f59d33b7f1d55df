package org.example;

public class Ruler {
    int from = 1;
    int to = 100;

    boolean has(int v) {
        return v >= from && v <= to;
    }

    @Override
    public String toString() {
        String s = "1 |";
        for (int i = 1; i < 100; i += 2) {
            s += has(i) || has(i + 1) ? "=" : " ";
        }
        return s + "| 100";
    }
}
