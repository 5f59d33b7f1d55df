import java.util.Scanner;

/*
 * Sample run:
 *   Dealt: 9, 4 (13)
 *   h = hit, s = stick: h
 *   Drew: 7 (20)
 *   h = hit, s = stick: s
 *   Dealer shows 15 + 3 = 18
 *   >>> YOU WIN <<<
 */
public class GrayJack {

    /*****************************************
     * main: the outline, one call per step
     *****************************************/
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int wins = 0, games = 0;
        boolean quit = false;
        banner();
        while (!quit) {
            int userTotal = dealUser();
            userTotal = offerHits(scan, userTotal);
            int dealerTotal = dealComputer();
            char r = judge(userTotal, dealerTotal);
            report(r);
            games++;
            if (r == 'W') wins++;
            quit = wantsOut(scan);
        }
        System.out.println("Final record: " + wins + " out of " + games);
    }

    /*****************************************
     * banner: no input, no return, shows rules
     *****************************************/
    private static void banner() {
        System.out.println("+--------------------------------------------+");
        System.out.println("| Gray Jack                                  |");
        System.out.println("| Hit to add a card (1-10), stick to stop.   |");
        System.out.println("| Nearest to 21 wins. Don’t go over!         |");
        System.out.println("+--------------------------------------------+");
    }

    /*****************************************
     * draw: no input, returns a card value
     *****************************************/
    private static int draw() {
        return (int) Math.floor(Math.random() * 10) + 1;
    }

    /*****************************************
     * dealUser: no input, returns start total
     *****************************************/
    private static int dealUser() {
        int[] c = { draw(), draw() };
        System.out.println("Dealt: " + c[0] + ", " + c[1] + " (" + (c[0] + c[1]) + ")");
        return c[0] + c[1];
    }

    /*****************************************
     * offerHits: total in, final total out
     *****************************************/
    private static int offerHits(Scanner scan, int total) {
        while (total < 21) {
            System.out.print("h = hit, s = stick: ");
            char k = scan.next().charAt(0);
            if (k == 's' || k == 'S') return total;
            if (k == 'h' || k == 'H') {
                int n = draw();
                total += n;
                System.out.println("Drew: " + n + " (" + total + ")");
            }
        }
        System.out.println(total == 21 ? "Gray Jack!" : "Busted!");
        return total;
    }

    /*****************************************
     * dealComputer: no input, returns its hand
     *****************************************/
    private static int dealComputer() {
        int n = draw();
        System.out.println("Dealer shows 15 + " + n + " = " + (15 + n));
        return 15 + n;
    }

    /*****************************************
     * judge: totals in, returns W, L or P
     *****************************************/
    private static char judge(int u, int d) {
        if (u > 21) return 'L';
        if (d > 21) d = 0;
        if (u == d) return 'P';
        return u > d ? 'W' : 'L';
    }

    /*****************************************
     * report: letter in, prints it in words
     *****************************************/
    private static void report(char r) {
        if (r == 'W') System.out.println(">>> YOU WIN <<<");
        if (r == 'L') System.out.println(">>> YOU LOSE <<<");
        if (r == 'P') System.out.println(">>> PUSH <<<");
    }

    /*****************************************
     * wantsOut: returns true when user is done
     *****************************************/
    private static boolean wantsOut(Scanner scan) {
        System.out.print("Do you want to quit? y/n: ");
        return scan.next().toLowerCase().startsWith("y");
    }
}
