package numbers;

public class Player {
    String name;
    int best = 999;

    Player(String name) {
        this.name = name;
    }

    void record(int score) {
        if (score < best) {
            best = score;
        }
    }
}
