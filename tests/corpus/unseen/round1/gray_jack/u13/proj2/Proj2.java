import java.util.Scanner;

public class Proj2 {
    // prints the rules, nothing goes in or out
    public static void rules() {
        System.out.println("In this game you want 21 or just under. Go over and you bust.");
        System.out.println("Have more than the computer to win.");
    }

    // runs the whole game
    public static void main(String[] args) {
        Scanner k = new Scanner(System.in);
        rules();
        boolean playing = true;
        while (playing) {
            int card1 = (int) (Math.random() * 10) + 1;
            int card2 = (int) (Math.random() * 10) + 1;
            int total = card1 + card2;
            System.out.println("Your cards are " + card1 + " & " + card2);
            System.out.println("You have " + total);
            boolean done = false;
            while (!done) {
                System.out.println("Hit? (yes/no)");
                String a = k.next();
                if (a.startsWith("y")) {
                    int card3 = (int) (Math.random() * 10) + 1;
                    total = total + card3;
                    System.out.println("Your card is " + card3);
                    System.out.println("You have " + total);
                    if (total >= 21) {
                        done = true;
                    }
                } else {
                    done = true;
                }
            }
            int comp = (int) (Math.random() * 10) + 16;
            System.out.println("Computer has " + comp);
            if (total > 21) {
                System.out.println("Bust! You lose!");
            } else if (comp > 21) {
                System.out.println("Computer busts! You win!");
            } else if (total > comp) {
                System.out.println("You win!");
            } else if (total == comp) {
                System.out.println("Tie!");
            } else {
                System.out.println("You lose!");
            }
            System.out.println("Go again? (yes/no)");
            String b = k.next();
            if (!b.startsWith("y")) {
                playing = false;
            }
        }
    }
}
