package game;

// one character is two numbers or it doesnt fit my window
public class Ruler {
    int from = 1;
    int to = 100;

    boolean has(int n) {
        return n >= from && n <= to;
    }

    void print() {
        System.out.print("|");
        for (int i = 1; i < 100; i += 2) {
            System.out.print(has(i) || has(i + 1) ? '=' : ' ');
        }
        System.out.println("|");
        System.out.println(" 1           25          50           75         100");
    }
}
