package org.example;

public class App {
    /** Starts the table and loops the games. */
    public static void main(String[] args) {
        Table table = new Table();
        table.printHelp();
        int n = 1;
        do {
            System.out.println("--- Game " + n++ + " ---");
            Hand hand = new Hand();
            table.offerCards(hand);
            table.settle(hand.value(), 15 + Hand.roll());
        } while (table.confirm("Deal a new hand?"));
    }
}
