import java.util.Random;
import java.util.Scanner;

public class Lab6 {
    public static void main(String[] args) {
        Scanner obj = new Scanner(System.in);
        Random num = new Random();
        System.out.print("Enter your name: ");
        String name = obj.nextLine();

        int a = num.nextInt(10);
        int b = num.nextInt(10);
        int sum = a + b;
        int dsum = num.nextInt(10) + num.nextInt(10);
        System.out.println(name + ", your cards are " + a + " and " + b + ". Sum is " + sum);

        for (int i = 0; i < 3 && sum < 21; i++) { // five card max
            System.out.print("Type yes to hit or no to stay: ");
            String op = obj.nextLine();
            if (!op.equals("yes")) {
                break;
            }
            int c = num.nextInt(10);
            sum = sum + c;
            System.out.println("Your card is " + c + ". Sum is " + sum);
        }
        while (dsum < 17) {
            dsum = dsum + num.nextInt(10);
        }
        System.out.println("Dealer sum is " + dsum);
        if (sum > 21) {
            System.out.println(name + " busts and loses.");
        } else if (sum > dsum) {
            System.out.println(name + " wins.");
        } else if (sum == dsum) {
            System.out.println("It is a tie.");
        } else {
            System.out.println("Dealer wins.");
        }
        obj.close();
    }
}
