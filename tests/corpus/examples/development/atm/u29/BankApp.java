package coursework;

import java.math.BigDecimal;
import java.util.Scanner;

class Wallet {
    private BigDecimal balance = new BigDecimal("100.00");

    BigDecimal getBalance() { return balance; }
    void add(BigDecimal x) { balance = balance.add(x); }
    void remove(BigDecimal x) { balance = balance.subtract(x); }
}

public class BankApp {
    private static final Scanner sc = new Scanner(System.in);

    // returns null if the user gives up
    private static BigDecimal amount(String prompt, BigDecimal limit) {
        while (true) {
            System.out.print(prompt);
            BigDecimal x = new BigDecimal(sc.nextLine().trim());
            if (x.signum() <= 0) {
                System.out.println("[!] The amount cannot be zero or negative.");
            } else if (limit != null && x.compareTo(limit) > 0) {
                System.out.println("[!] The amount cannot be more than your balance.");
            } else {
                return x;
            }
            System.out.print("Try a different amount? (y/n): ");
            if (!sc.nextLine().trim().equalsIgnoreCase("y")) return null;
        }
    }

    public static void main(String[] args) {
        Wallet w = new Wallet();
        System.out.println("Maple Credit Union ATM v1.0");
        while (true) {
            System.out.printf("%n~~ Chequing (CAD %,.2f) ~~%n", w.getBalance());
            System.out.println("<1> Deposit funds");
            System.out.println("<2> Display balance");
            System.out.println("<3> Withdraw funds");
            System.out.println("<Q> Quit");
            System.out.print("Action: ");
            String a = sc.nextLine().trim();
            if (a.equalsIgnoreCase("q")) {
                System.out.println("Signing off.");
                return;
            } else if (a.equals("1")) {
                BigDecimal x = amount("Amount in: ", null);
                if (x != null) w.add(x);
            } else if (a.equals("2")) {
                System.out.printf("Your balance is CAD %,.2f%n", w.getBalance());
            } else if (a.equals("3")) {
                BigDecimal x = amount("Amount out: ", w.getBalance());
                if (x != null) w.remove(x);
            } else {
                System.out.println("[!] Unrecognized action.");
            }
        }
    }
}
