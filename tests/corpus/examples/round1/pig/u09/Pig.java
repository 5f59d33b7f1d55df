import java.util.Scanner;

public class Pig {
    static int roll() {
        return (int) (Math.random() * 6 + 1);
    }

    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int user = 0, comp = 0;
        while (user < 50 && comp < 50) {
            int sum = 0;
            while (true) {
                int r = roll();
                System.out.println("You rolled a " + r + ".");
                if (r == 1) {
                    System.out.println("Your turn is over.");
                    break;
                }
                sum += r;
                System.out.println("Your turn total is " + sum + ". Do you want to hold? (y/n)");
                if (s.next().equalsIgnoreCase("y")) {
                    user += sum;
                    break;
                }
            }
            System.out.println("User = " + user + ", Computer = " + comp);
            sum = 0;
            while (true) {
                int r = roll();
                System.out.println("The computer rolled a " + r + ".");
                if (r == 1) {
                    System.out.println("The computer's turn is over.");
                    break;
                }
                sum += r;
                if (sum >= 20 || comp + sum >= 50) {
                    System.out.println("The computer holds.");
                    comp += sum;
                    break;
                }
            }
            System.out.println("User = " + user + ", Computer = " + comp);
        }
        if (user >= 50) System.out.println("You win!");
        else System.out.println("The computer wins!");
    }
}
