package edu.intro.p1;

import java.util.Scanner;

public class Player {
    public int score;

    public int ask() {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Make your choice:");
        int n = keyboard.nextInt();
        if (n > 1 || n < -1) {
            System.out.println("Invalid.");
            return ask();
        }
        return n;
    }
}
