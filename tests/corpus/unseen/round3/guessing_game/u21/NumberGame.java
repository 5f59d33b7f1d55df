/* Number game, A. Student */
import java.util.Scanner;

public class NumberGame {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int answer = (int) (Math.random() * 100) + 1;
        int low = 1, high = 100;
        while (true) {
            System.out.print("(" + low + " - " + high + ") ");
            int g = sc.nextInt();
            if (g < 1 || g > 100) {
                System.out.println("Illegal value, the game is 1 to 100.");
            } else if (g < low || g > high) {
                System.out.println("Bad guess, that is already ruled out.");
            } else if (g < answer) {
                System.out.println("The answer is greater.");
                low = g + 1;
            } else if (g > answer) {
                System.out.println("The answer is less.");
                high = g - 1;
            } else {
                System.out.println("Correct, the answer was " + answer + "!");
                break;
            }
        }
        sc.close();
    }
}
