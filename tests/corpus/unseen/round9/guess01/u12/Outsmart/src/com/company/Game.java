package com.company;

public class Game {
    public static void main(String[] args) {
        System.out.println("OUTSMART, written by Pim Okarrow for Friday lab");
        System.out.println("Robo predicts your move. Score drops by one if he's right and climbs by one if he's wrong.");
        System.out.println("The game ends at 10 (you) or -10 (Robo). You can enter -1 as a move to stop.");
        Player p = new Player();
        Robot robo = new Robot();
        p.askName();
        int score = 0;
        while (true) {
            int t = robo.think();
            int m = p.move();
            if (m == -1) { System.out.println("Later, " + p.name); return; }
            robo.learn(m);
            score = t == m ? score - 1 : score + 1;
            System.out.println("Robo said " + t + ", so that makes the score " + score + ".");
            if (score == 10) { System.out.println(p.name + " wins!!"); return; }
            if (score == -10) { System.out.println("Robo wins!!"); return; }
        }
    }
}
