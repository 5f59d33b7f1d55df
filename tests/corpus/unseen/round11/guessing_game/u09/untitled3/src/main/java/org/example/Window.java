package org.example;

public class Window {
    int from = 1;
    int to = 100;

    boolean has(int n) {
        return n >= from && n <= to;
    }

    @Override
    public String toString() {
        return "1 |" + " ".repeat(from - 1) + "=".repeat(to - from + 1) + " ".repeat(100 - to) + "| 100";
    }
}
