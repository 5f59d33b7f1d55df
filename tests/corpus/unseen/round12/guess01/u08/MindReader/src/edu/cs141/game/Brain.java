package edu.cs141.game;

/**
 * Created by cfern on 9/10.
 */
public class Brain {
    private int[][] counts = new int[8][2];
    private int row = 0;

    public int predict() {
        if (counts[row][0] == counts[row][1]) {
            return row % 2 == 0 ? 1 : 0;
        }
        return counts[row][0] > counts[row][1] ? 0 : 1;
    }

    public void learn(int move) {
        counts[row][move]++;
        row = (row * 2 + move) % 8;
    }
}
