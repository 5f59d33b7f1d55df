import java.io.*;

public class Teller {
    private long cents = 10000;
    private final BufferedReader br = new BufferedReader(new InputStreamReader(System.in));

    private String ask(String q) throws IOException {
        System.out.println(q);
        return br.readLine().trim();
    }

    private void run() throws IOException {
        while (true) {
            String c = ask("Options: A) Deposit  B) Withdraw  C) Check Balance  D) Quit").toUpperCase();
            if (c.equals("D")) return;
            if (c.equals("C")) {
                System.out.println(String.format("Funds available: $%.2f", cents / 100.0));
            } else if (c.equals("A") || c.equals("B")) {
                long v = Math.round(100 * Double.parseDouble(ask("What amount?")));
                if (v <= 0) System.out.println("Unable to process a zero or negative amount.");
                else if (c.equals("B") && v > cents) System.out.println("Unable to process: overdrafts are not permitted.");
                else {
                    cents += c.equals("A") ? v : -v;
                    System.out.println(String.format("$%.2f %s.", v / 100.0, c.equals("A") ? "deposited" : "withdrawn"));
                }
            } else {
                System.out.println("Please pick A, B, C or D.");
            }
        }
    }

    public static void main(String[] args) throws IOException {
        System.out.println("Welcome to First Student Bank");
        new Teller().run();
        System.out.println("Thanks for visiting.");
    }
}
