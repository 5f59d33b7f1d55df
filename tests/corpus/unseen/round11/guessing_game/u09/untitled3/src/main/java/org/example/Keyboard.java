package org.example;

import java.util.Scanner;

public class Keyboard {
    static int number() {
        Scanner sc = new Scanner(System.in);
        System.out.print("? ");
        return sc.nextInt();
    }
}
