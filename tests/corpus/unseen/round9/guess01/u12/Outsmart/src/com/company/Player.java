package com.company;

import java.util.Scanner;

public class Player {
    String name;

    void askName() {
        System.out.println("First, what's your name?");
        name = new Scanner(System.in).nextLine();
    }

    int move() {
        Scanner s = new Scanner(System.in);
        System.out.println("Zero or one, " + name + "? (use digits)");
        return s.nextInt();
    }
}
