import java.util.Scanner;

public class Game {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        int human = 0, comp = 0;
        System.out.println("Welcome to Rock Paper Scissors. Get 3 wins before I do!");
        while (human < 3 && comp < 3) {
            System.out.println("Enter R, P or S");
            String u = kb.next().toUpperCase();
            if (!u.equals("R") && !u.equals("P") && !u.equals("S")) {
                System.out.println(u + " is not a move.");
                continue;
            }
            double d = Math.random();
            String c = d < 1.0 / 3 ? "R" : d < 2.0 / 3 ? "P" : "S";
            System.out.println("Computer play is: " + c);
            if (u.equals(c)) {
                System.out.println("It's a tie!");
            } else if (u.equals("R") && c.equals("S") || u.equals("P") && c.equals("R") || u.equals("S") && c.equals("R")) {
                System.out.println("You beat the computer this round.");
                human++;
            } else {
                System.out.println("The computer beat you this round.");
                comp++;
            }
            System.out.println("Computer has won " + comp + " rounds, you have won " + human + " rounds.");
        }
        System.out.println("The winner of the match is: " + (human == 3 ? "YOU" : "THE COMPUTER"));
    }
}
