package org.example;

public class AppTest {
    /** Quick check of the scoring, run with -ea. */
    public static void main(String[] args) {
        assert App.score(22, 25) == App.Outcome.LOSS;
        assert App.score(5, 22) == App.Outcome.WIN;
        assert App.score(18, 18) == App.Outcome.PUSH;
        System.out.println("3 checks ok");
    }
}
