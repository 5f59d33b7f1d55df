import java.util.Scanner;

public class Main {

    static Scanner sc = new Scanner(System.in);

    public static void main(String[] args) {
        System.out.println("*** CASINO NIGHT ***");
        int me = pull() + pull();
        int house = pull() + pull();

        me = myTurn(me);
        if (me > 21) {
            System.out.println("Too many! The house takes this one.");
            return;
        }
        house = houseTurn(house);
        System.out.println(compare(me, house));
    }

    static int pull() {
        int n = (int) (Math.random() * 13) + 1;
        if (n > 10) {
            n = 10;
        }
        return n;
    }

    static int myTurn(int me) {
        System.out.println("Hand value: " + me);
        while (me < 21) {
            System.out.println("Hit or Stand?");
            String s = sc.nextLine();
            if (s.equalsIgnoreCase("hit")) {
                int n = pull();
                me = me + n;
                System.out.println("New card: " + n);
                System.out.println("Hand value: " + me);
            } else if (s.equalsIgnoreCase("stand")) {
                break;
            } else {
                System.out.println("Didn't catch that.");
            }
        }
        return me;
    }

    static int houseTurn(int house) {
        while (house < 17) {
            house = house + pull();
        }
        System.out.println("House hand value: " + house);
        return house;
    }

    static String compare(int me, int house) {
        if (house > 21) {
            return "House went over, you win!";
        } else if (me > house) {
            return "You beat the house!";
        } else if (me == house) {
            return "Push.";
        }
        return "The house takes this one.";
    }
}
