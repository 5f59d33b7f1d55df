public class Runner {
    public static void main(String[] args) {
        Table.welcome();
        boolean on = true;
        while (on) {
            int d = Deck.next(15);
            int p = Table.hits(Deck.next(Deck.next(0)));
            Table.settle(p, d);
            on = Table.ask("Keep playing?");
        }
        System.out.println("Thanks for visiting the casino");
    }
}
