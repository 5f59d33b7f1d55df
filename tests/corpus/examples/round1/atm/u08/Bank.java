import java.util.Scanner;

public class Bank {
    static Scanner sc = new Scanner(System.in);

    static double deposit(double balance) {
        System.out.println("How much would you like to deposit?");
        double a = sc.nextDouble();
        if (a <= 0) {
            System.out.println("You can't deposit that.");
            return balance;
        }
        balance = Math.round((balance + a) * 100) / 100.0;
        System.out.printf("Your new balance is %.2f\n", balance);
        return balance;
    }

    static double withdraw(double balance) {
        System.out.println("How much would you like to withdraw?");
        double a = sc.nextDouble();
        if (a <= 0 || a > balance) {
            System.out.println("You can't withdraw that.");
            return balance;
        }
        balance -= a;
        System.out.printf("Your new balance is %.2f\n", balance);
        return balance;
    }

    public static void main(String[] args) {
        double balance = 100;
        int n;
        do {
            System.out.println("Press 1 to withdraw, 2 to deposit, 3 to see your balance or 4 to quit.");
            n = sc.nextInt();
            if (n == 1) withdraw(balance);
            else if (n == 2) balance = deposit(balance);
            else if (n == 3) System.out.printf("Your balance is %.2f\n", balance);
        } while (n != 4);
    }
}
