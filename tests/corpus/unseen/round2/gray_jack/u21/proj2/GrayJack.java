import java.util.Scanner;

public class GrayJack {
    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        help();
        while (true) {
            int user = userHand();
            int pc = pcHand();
            print(decide(user, pc));
            System.out.print("Continue? 1) Yes 2) No\n> ");
            if (sc.nextInt() == 2) break;
        }
    }

    // show rule of game
    static void help() {
        System.out.println("Rule: card is 1~10. Who is more near to 21 is winner.");
        System.out.println("If sum is bigger than 21, it is bust.");
    }

    // output: 1~10
    static int rnd() {
        return (int) (Math.random() * 100) % 10 + 1;
    }

    // output: user sum after all hit
    static int userHand() {
        int sum = rnd();
        sum += rnd();
        System.out.println("USER : " + sum);
        while (sum < 21) {
            System.out.print("1) Stand 2) Hit\n> ");
            if (sc.nextInt() != 2) break;
            sum += rnd();
            System.out.println("USER : " + sum);
        }
        return sum;
    }

    // output: computer sum
    static int pcHand() {
        int add = rnd();
        System.out.println("COMPUTER : 15 + " + add + " = " + (15 + add));
        return 15 + add;
    }

    // input: two sum, output: 1 user, -1 computer, 0 same
    static int decide(int user, int pc) {
        if (user > 21) return -1;
        if (pc > 21) return 1;
        return Integer.compare(user, pc);
    }

    // input: the code, it print result
    static void print(int code) {
        String[] msg = {"COMPUTER WIN", "DRAW", "USER WIN"};
        System.out.println("==> " + msg[code + 1]);
    }
}
