import java.util.Scanner;

public class CashMachine {
    static final String PIN = "4821";
    static Scanner in = new Scanner(System.in);
    static long pence = 10000;

    static String money(long p) {
        return String.format("GBP %.2f", p / 100.0);
    }

    static long askAmount() {
        System.out.print("Amount (e.g. 12.50): ");
        return Math.round(Double.parseDouble(in.nextLine().trim()) * 100);
    }

    public static void main(String[] args) {
        System.out.println("NORTHGATE BUILDING SOCIETY");
        System.out.println("(For this demo your PIN is " + PIN + ")");
        int tries = 3;
        while (true) {
            System.out.print("Enter PIN: ");
            if (in.nextLine().trim().equals(PIN)) break;
            tries--;
            if (tries == 0) {
                System.out.println("Card retained.");
                return;
            }
            System.out.println("Incorrect PIN, " + tries + " tries left.");
        }

        boolean running = true;
        while (running) {
            System.out.println("+--------------------------------------+");
            System.out.println("| [1] Withdraw cash   [2] Pay in       |");
            System.out.println("| [3] View balance    [4] Return card  |");
            System.out.println("+--------------------------------------+");
            System.out.print("Select: ");
            String c = in.nextLine().trim();
            if (c.equals("1")) {
                long a = askAmount();
                if (a <= 0) System.out.println("DECLINED - amount must be above zero");
                else if (a > pence) System.out.println("DECLINED - you are " + money(a - pence) + " short");
                else {
                    pence -= a;
                    System.out.println("Dispensing " + money(a));
                }
            } else if (c.equals("2")) {
                long a = askAmount();
                if (a <= 0) System.out.println("DECLINED - amount must be above zero");
                else {
                    pence += a;
                    System.out.println(money(a) + " paid in");
                }
            } else if (c.equals("3")) {
                System.out.println("Available funds: " + money(pence));
            } else if (c.equals("4")) {
                running = false;
            } else {
                System.out.println("That button does nothing.");
            }
        }
        System.out.println("Please take your card.");
    }
}
