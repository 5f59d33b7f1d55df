import java.util.Scanner;

// sorry my english, some comments are in french
public class Jeu {
    static Scanner clavier = new Scanner(System.in);

    // boucle du jeu
    public static void main(String[] args) {
        regles();
        String rep;
        do {
            int main = distribuer(hasard());
            main = tirer(main);
            fin(main, hasard() + 15);
            System.out.println("You want to replay ? (y/n)");
            rep = clavier.nextLine();
        } while (!rep.equals("n"));
    }

    // affiche les règles
    static void regles() {
        System.out.println("The rules : you must approach 21 more than the bank, without to exceed it.");
    }

    // renvoie un entier entre 1 et 10
    static int hasard() {
        return (int) (Math.random() * 10) + 1;
    }

    // reçoit le hasard, renvoie la main de départ
    static int distribuer(int h) {
        int carte1 = h;
        int carte2 = h;
        System.out.println("Your cards : " + carte1 + " and " + carte2);
        return carte1 + carte2;
    }

    // reçoit la main, renvoie la main après les tirages
    static int tirer(int m) {
        System.out.println("You have " + m + " points");
        while (m < 21) {
            System.out.println("You want a card ? (y/n)");
            if (clavier.nextLine().equals("n")) break;
            int c = hasard();
            m += c;
            System.out.println("It is a " + c + " ! You have " + m + " points");
        }
        return m;
    }

    // reçoit les deux scores, affiche le gagnant
    static void fin(int m, int b) {
        System.out.println("The bank has " + b + " points");
        if (m > 21) System.out.println("You exceeded, you have lost !");
        else if (b > 21 || m > b) System.out.println("Bravo, you have won !");
        else if (m == b) System.out.println("Equality !");
        else System.out.println("You have lost !");
    }
}
