package com.company;

public class Main {

    // Sets up the table and loops
    public static void main(String[] args) {
        Table table = new Table();
        if (table.ask("Do you want to see the rules first?")) {
            table.rules();
        }
        boolean on = table.ask("Ready to start?");
        while (on) {
            Hand dealer = new Hand(15);
            dealer.draw();
            Hand player = table.deal();
            table.offerCards(player);
            table.finish(player, dealer);
            on = table.ask("Shall I deal you in again?");
        }
        System.out.println("Come back soon.");
    }
}
