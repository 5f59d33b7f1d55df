import java.math.BigDecimal;
import java.util.Scanner;

public class ATM {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        BigDecimal balance = new BigDecimal("100.00");
        while (true) {
            System.out.println("\n1. Check balance\n2. Deposit\n3. Withdraw\n4. Exit");
            System.out.print("Select an option: ");
            String c = in.nextLine().trim();
            if (c.equals("1")) {
                System.out.printf("Your balance is $%.2f%n", balance);
            } else if (c.equals("2") || c.equals("3")) {
                System.out.print("Enter amount: $");
                BigDecimal a = new BigDecimal(in.nextLine().trim());
                if (a.signum() <= 0) {
                    System.out.println("Amount must be greater than zero.");
                } else if (c.equals("2")) {
                    balance = balance.add(a);
                    System.out.println("Deposit successful.");
                } else if (a.compareTo(balance) > 0) {
                    System.out.println("Insufficient funds.");
                } else {
                    balance = balance.subtract(a);
                    System.out.println("Please take your cash.");
                }
            } else if (c.equals("4")) {
                System.out.println("Goodbye!");
                break;
            } else {
                System.out.println("Invalid option.");
            }
        }
    }
}
