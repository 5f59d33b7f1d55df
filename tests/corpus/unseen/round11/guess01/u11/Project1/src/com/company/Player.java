package com.company;

import java.util.Scanner;

public class Player {
    int ask() {
        Scanner kb = new Scanner(System.in);
        System.out.println("Which digit, 0 or 1?");
        int n = kb.nextInt();
        if (n > 1 || n < -1) return ask();
        return n;
    }
}
