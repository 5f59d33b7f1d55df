import java.util.Scanner;

public class guessinggame {
    public static void main(String[] args) {
        Scanner s = new Scanner(System.in);
        int n = (int) (Math.random() * 100 + 1);
        int min = 1, max = 100, c = 1;
        System.out.println("1 |--------------------| 100");
        System.out.println("Enter guess");
        int g = s.nextInt();
        c++;
        while (g != n) {
            if (g < 1 || g > 100) {
                System.out.println("Invalid, must be 1 to 100");
            } else if (g < min || g > max) {
                System.out.println("Bad guess, you knew that was wrong");
            } else if (g < n) {
                System.out.println("Too low");
                min = g + 1;
            } else {
                System.out.println("Too high");
                max = g - 1;
            }
            System.out.println("1 |--------------------| 100");
            System.out.println("Enter guess");
            g = s.nextInt();
            c++;
        }
        System.out.println("Correct! You used " + c + " guesses");
    }
}
