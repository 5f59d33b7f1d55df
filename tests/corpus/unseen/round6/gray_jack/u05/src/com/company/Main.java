package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        // write your code here
        int dealer = getCard() + getCard();
        int one = getCard();
        int two = getCard();
        int player = one + two;
        System.out.println("Your cards are " + one + " and " + two);
        System.out.println("Your score is");
        System.out.println(player);

        while (player < 21) {
            System.out.println("Press 1 to hit, 0 to stay");
            Scanner scan = new Scanner(System.in);
            int pick = scan.nextInt();
            if (pick == 0) {
                break;
            }
            int next = getCard();
            player += next;
            System.out.println("You picked up " + next);
            System.out.println("Your score is");
            System.out.println(player);
        }

        System.out.println("The computer's score is");
        System.out.println(dealer);

        if (player > dealer) {
            System.out.println("Congrats you won!!");
        } else if (player > 21) {
            System.out.println("You busted");
        } else if (player == dealer) {
            System.out.println("Tie game");
        } else {
            System.out.println("Computer won :(");
        }
    }

    public static int getCard() {
        Random random = new Random();
        return random.nextInt(10) + 1;
    }
}
