package cardgame;

public class Driver {
    // starts the program
    public static void main(String[] args) {
        Table t = new Table();
        t.explain();
        do {
            Hand me = t.handWith(t.pull());
            t.offerCards(me);
            Hand bank = t.handWith(15);
            System.out.println("Bank: " + bank);
            System.out.println(t.verdict(me, bank));
        } while (t.question("Another round?"));
    }
}
