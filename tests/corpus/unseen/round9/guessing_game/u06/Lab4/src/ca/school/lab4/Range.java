// keeps the two ends and prints them
package ca.school.lab4;

public class Range {
    int bottom = 1, top = 100;

    boolean has(int k) {
        return k >= bottom && k <= top;
    }

    void show() {
        String s = "";
        for (int k = 1; k <= 100; k++) {
            if (has(k)) s = s + "=";
            else s = s + " ";
        }
        System.out.println("1 |" + s + "| 100");
    }
}
