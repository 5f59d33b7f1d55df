package com.company;

public class Main {

    public static void main(String[] args) {
        System.out.println("Guess01 by Sunniva Thrale, Tuesday lab");
        System.out.println("The robot predicts your next digit. It pulls the score down when it is right and you push it up when it is wrong.");
        System.out.println("Robot needs -10. You need 10. Type -1 whenever you are done.");
        brain robot = new brain();
        Player me = new Player();
        int score = 0;
        int tries = 0;
        while (Math.abs(score) != 10) {
            int p = robot.predict();
            int d = me.ask();
            if (d == -1) {
                System.out.println("Okay, done after " + tries + " turns.");
                return;
            }
            tries++;
            if (p == d) score--;
            else score++;
            robot.learn(d);
            System.out.println("Robot's digit: " + p);
            System.out.println("Your digit: " + d);
            System.out.println("Current score:");
            System.out.println(score);
        }
        System.out.println((score > 0 ? "You defeated the robot in " : "You were defeated by the robot in ") + tries + " turns.");
    }
}
