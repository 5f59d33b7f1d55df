package edu.intro.p1;

public class Main {

    public static void main(String[] args) {
        System.out.println("Project 1: Forecaster");
        System.out.println("Submitted by hcv6, Monday 4pm lab");
        System.out.println("Choose 0 or 1 each round. The AI takes a point from you if it expected your choice and gives you one if not.");
        System.out.println("The match ends at 10 (your win) or -10 (AI win). Enter -1 to stop sooner.");
        Brain ai = new Brain();
        Player p = new Player();
        while (Math.abs(p.score) < 10) {
            int expected = ai.predict();
            int move = p.ask();
            if (move == -1) {
                System.out.println("Match abandoned.");
                System.exit(0);
            }
            if (move == expected) p.score--;
            else p.score++;
            ai.learn(move);
            System.out.println("AI expected " + expected + " and you chose " + move + ".");
            System.out.println("Your score: " + p.score);
        }
        System.out.println(p.score > 0 ? "You outsmarted the AI!" : "The AI outsmarted you!");
    }
}
