// keyboard stuff
package ca.school.lab4;

import java.util.Scanner;

public class Keys {
    static String word() {
        Scanner s = new Scanner(System.in);
        return s.nextLine();
    }

    static int number() {
        Scanner s2 = new Scanner(System.in);
        return s2.nextInt();
    }
}
