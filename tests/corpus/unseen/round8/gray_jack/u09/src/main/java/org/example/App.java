package org.example;

/**
 * Hello world!
 */
public class App {
    public static void main(String[] args) {
        Table t = new Table();
        t.explain();
        do {
            int p = t.playPlayer();
            int d = t.playDealer();
            System.out.println("Your result: " + t.settle(p, d));
        } while (t.choose("Next round?", "deal", "quit"));
    }
}
