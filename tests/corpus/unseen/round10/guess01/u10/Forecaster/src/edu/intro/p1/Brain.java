package edu.intro.p1;

public class Brain {
    private int[][] counts = new int[8][2];
    private String recent = "000";

    public int predict() {
        int[] row = counts[Integer.parseInt(recent, 2)];
        if (row[0] == row[1]) {
            return recent.endsWith("1") ? 0 : 1;
        }
        return row[0] > row[1] ? 0 : 1;
    }

    public void learn(int move) {
        counts[Integer.parseInt(recent, 2)][move]++;
        recent = recent.substring(1) + move;
    }
}
