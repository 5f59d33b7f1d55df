import java.util.HashMap;
import java.util.Scanner;

public class game {

    static HashMap<String, Integer> seen = new HashMap<>();

    static int ask() {
        Scanner sc = new Scanner(System.in);
        System.out.println("Zero or one? Type the digit.");
        return Integer.parseInt(sc.nextLine().trim());
    }

    static int guessFor(String three) {
        int a = seen.getOrDefault(three + 0, 0);
        int b = seen.getOrDefault(three + 1, 0);
        if (a > b) return 0;
        if (b > a) return 1;
        return three.endsWith("1") ? 0 : 1;
    }

    public static void main(String[] args) {
        System.out.println("Assignment 1 by Isolde Marrowby, lab W3");
        System.out.println("I guess your digit before you type it. My hits count down and my misses count up.");
        System.out.println("Plus ten is your win and minus ten is mine. Typing -1 ends the program.");
        String three = "000";
        int tally = 0;
        do {
            int mine = guessFor(three);
            int yours = ask();
            if (yours == -1) {
                System.out.println("Program ended.");
                return;
            }
            seen.put(three + yours, seen.getOrDefault(three + yours, 0) + 1);
            three = (three + yours).substring(1);
            tally = mine == yours ? tally - 1 : tally + 1;
            System.out.println("My guess:");
            System.out.println(mine);
            System.out.println("Tally:");
            System.out.println(tally);
        } while (tally != 10 && tally != -10);
        System.out.println(tally == 10 ? "I lose. Nicely played." : "You lose. Too predictable.");
    }
}
