import java.text.DecimalFormat;
import java.util.Scanner;

public class CashMachine {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        DecimalFormat df = new DecimalFormat("#.##");
        double total = 100.00;
        boolean done = false;
        while (!done) {
            System.out.println("Type B for Balance\nType D for Deposit\nType W for Withdraw\nType E for Exit");
            char c = scan.next().toUpperCase().charAt(0);
            if (c == 'B') {
                System.out.println("Account balance: $" + df.format(total));
            } else if (c == 'D') {
                System.out.print("Money to deposit: ");
                double d = scan.nextDouble();
                if (d <= 0) System.out.println("Deposit rejected, it must be above zero");
                else { total += d; System.out.println("Your money has been deposited"); }
            } else if (c == 'W') {
                System.out.print("Money to withdraw: ");
                double w = scan.nextDouble();
                if (w <= 0) System.out.println("Withdrawal rejected, it must be above zero");
                else if (w > total) System.out.println("Withdrawal rejected, balance too low");
                else { total -= w; System.out.println("Please collect your money"); }
            } else if (c == 'E') {
                done = true;
            }
            total = Math.round(total * 100) / 100.0;
        }
    }
}
