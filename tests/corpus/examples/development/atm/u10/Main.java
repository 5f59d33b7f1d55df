import java.util.Scanner;

public class Main {
    static Scanner keyboard = new Scanner(System.in);

    public static void main(String[] args) {
        double balance = 100;
        int choice;
        do {
            System.out.println();
            System.out.println("Press 1 to see your balance");
            System.out.println("Press 2 to make a deposit");
            System.out.println("Press 3 to make a withdrawal");
            System.out.println("Press 4 to quit");
            choice = keyboard.nextInt();
            if (choice == 1) {
                System.out.printf("Your current balance is $%.2f%n", balance);
            } else if (choice == 2) {
                balance = deposit(balance);
            } else if (choice == 3) {
                withdraw(balance);
            }
        } while (choice != 4);
        System.out.println("Thanks for banking with us");
    }

    public static double deposit(double balance) {
        System.out.println("Enter the deposit amount:");
        double amt = keyboard.nextDouble();
        if (amt <= 0) {
            System.out.println("Sorry, that is not a valid amount.");
            return balance;
        }
        balance = Math.round((balance + amt) * 100) / 100.0;
        System.out.printf("You deposited $%.2f and now have $%.2f%n", amt, balance);
        return balance;
    }

    public static double withdraw(double balance) {
        System.out.println("Enter the withdrawal amount:");
        double amt = keyboard.nextDouble();
        if (amt <= 0) {
            System.out.println("Sorry, that is not a valid amount.");
        } else if (amt > balance) {
            System.out.printf("Sorry, you only have $%.2f%n", balance);
        } else {
            balance = Math.round((balance - amt) * 100) / 100.0;
            System.out.printf("You withdrew $%.2f and now have $%.2f%n", amt, balance);
        }
        return balance;
    }
}
