// one character is two numbers so it fits in the run window
package school.numbers;

public class Ruler {
    static void print(int min, int max) {
        String s = "";
        for (int i = 1; i < 100; i += 2) {
            if (i + 1 >= min && i <= max) s += "=";
            else s += " ";
        }
        System.out.println("1 |" + s + "| 100");
    }
}
