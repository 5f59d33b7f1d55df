package org.example;

public class App {
    /** Starts the game and repeats it. */
    public static void main(String[] args) {
        Table table = new Table();
        table.printRules();
        boolean more = true;
        while (more) {
            Hand hand = table.deal();
            table.offerCards(hand);
            System.out.println(table.settle(hand.getValue()));
            more = table.choose("Type 'again' for a new round or 'quit' to exit.", "again", "quit");
        }
    }
}
