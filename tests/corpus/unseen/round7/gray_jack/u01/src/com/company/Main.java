package com.company;

import java.util.Random;
import java.util.Scanner;

public class Main {

    public static void main(String[] args) {
        Random random = new Random();
        Scanner scanner = new Scanner(System.in);

        int dealer1 = random.nextInt(10) + 1;
        int dealer2 = random.nextInt(10) + 1;
        int card1 = random.nextInt(10) + 1;
        int card2 = random.nextInt(10) + 1;
        int total = card1 + card2;
        int dealerTotal = dealer1 + dealer2;

        System.out.println("Dealer is showing: " + dealer1);
        System.out.println("Starting cards: " + card1 + ", " + card2);
        System.out.println("Total: " + total);

        while (true) {
            System.out.print("Draw one more? (y/n): ");
            String choice = scanner.nextLine();
            if (!choice.equals("y")) {
                break;
            }
            int card = random.nextInt(10) + 1;
            total += card;
            System.out.println("Card: " + card);
            System.out.println("Total: " + total);
            if (total > 21) {
                System.out.println("Bust. Dealer wins.");
                return;
            }
        }

        System.out.println("Dealer's cards: " + dealer1 + ", " + dealer2);
        while (dealerTotal < 17) {
            int card = random.nextInt(10) + 1;
            dealerTotal += card;
            System.out.println("Dealer takes: " + card);
        }
        System.out.println("Total: " + dealerTotal);

        if (dealerTotal > 21 || total > dealerTotal) {
            System.out.println("You win!");
        } else if (total == dealerTotal) {
            System.out.println("It's a tie.");
        } else {
            System.out.println("Dealer wins.");
        }
    }
}
