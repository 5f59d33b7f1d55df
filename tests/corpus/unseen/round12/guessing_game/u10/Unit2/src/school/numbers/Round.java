// the rules for one round
package school.numbers;

import java.util.Random;

public class Round {
    int hidden = new Random().nextInt(100) + 1;
    int min = 1, max = 100, count;
    boolean over;

    String check(int g) {
        if (g < 1 || g > 100)
            return "Please keep it between 1 and 100.";
        count++;
        if (g < min)
            return "Bad guess. I already said it is above " + (min - 1) + ".";
        if (g > max)
            return "Bad guess. I already said it is below " + (max + 1) + ".";
        if (g < hidden) {
            min = g + 1;
            return "Try a larger number.";
        }
        if (g > hidden) {
            max = g - 1;
            return "Try a smaller number.";
        }
        over = true;
        return "Well done, " + hidden + " is right. You made " + count + " " + (count > 1 ? "guesses" : "guess") + ".";
    }
}
