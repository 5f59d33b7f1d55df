package game;

import java.util.Random;

// keeps the number hidden
public class Secret {
    private int value = new Random().nextInt(100) + 1;

    public int compare(int other) {
        return other - value;
    }
}
