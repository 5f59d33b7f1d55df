import java.util.Scanner;

/**
 * Write a description of class GreyJack here.
 *
 * @author (your name)
 * @version (a version number or a date)
 */
public class GreyJack
{
    static final int MAX = 21;

    /** Main method */
    public static void main(String[] args)
    {
        Scanner keys = new Scanner(System.in);
        describe();
        char c;
        do {
            int sum = addCards(keys, begin());
            int house = 15 + generate();
            report(decide(sum, house), sum, house);
            System.out.print("Another round [Y/N]: ");
            c = keys.next().charAt(0);
        } while (c == 'Y' || c == 'y');
    }

    /** Describes the game to the user */
    static void describe()
    {
        System.out.println("Each player tries for 21. You may keep hitting, however a sum above 21 is a bust.");
        System.out.println("The greater sum that is not a bust wins the round.");
    }

    /** Generates and returns a card */
    static int generate()
    {
        return (int) (Math.random() * 10) + 1;
    }

    /** Shows two cards and returns their sum */
    static int begin()
    {
        int m = generate(), n = generate();
        System.out.println("Starting cards ....... " + m + " " + n);
        System.out.println("Your sum ............. " + (m + n));
        return m + n;
    }

    /** Given the scanner and sum, returns the sum after hits */
    static int addCards(Scanner keys, int sum)
    {
        int extra = generate();
        while (sum < MAX) {
            System.out.print("Hit [Y/N]: ");
            char c = keys.next().charAt(0);
            if (c != 'Y' && c != 'y') break;
            sum += extra;
            System.out.println("Hit card ............. " + extra);
            System.out.println("Your sum ............. " + sum);
        }
        return sum;
    }

    /** Given both sums, returns 1 user, -1 house, 0 tie */
    static int decide(int sum, int house)
    {
        if (sum > MAX) return -1;
        if (house > MAX) return 1;
        return Integer.compare(sum, house);
    }

    /** Given the decision and sums, prints them */
    static void report(int d, int sum, int house)
    {
        String[] names = {"House", "None (tie)", "You"};
        System.out.println("House sum ............ " + house);
        System.out.println("Winner ............... " + names[d + 1]);
    }
}
