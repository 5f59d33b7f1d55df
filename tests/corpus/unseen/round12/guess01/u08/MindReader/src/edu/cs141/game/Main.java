package edu.cs141.game;

import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner keyboard = new Scanner(System.in);
        System.out.println("Mind Reader, Program 1. Written by Calla Ferngully, Monday lab.");
        System.out.print("Before we start, what's your name? ");
        String name = keyboard.nextLine();
        System.out.println("Hi " + name + "! Each round, choose 0 or 1. I score by predicting you (-1),");
        System.out.println("you score by surprising me (+1). We play to -10 or +10. Type -1 to give up.");

        Brain brain = new Brain();
        Board board = new Board();
        while (!board.over()) {
            int p = brain.predict();
            System.out.print(name + ", 0 or 1? ");
            int move = keyboard.nextInt();
            if (move == -1) {
                System.out.println("Thanks for playing, " + name + ".");
                return;
            }
            if (move != 0 && move != 1) {
                System.out.println("That is not one of the choices.");
                continue;
            }
            board.mark(p == move);
            brain.learn(move);
            System.out.println(board);
        }
        System.out.println("The winner is " + (board.value > 0 ? name : "the computer") + "!");
    }
}
