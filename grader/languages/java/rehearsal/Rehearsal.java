import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.*;
import javax.swing.JOptionPane;

/** Does what beginners' programs do, so that the JVM can archive the classes that they need. */
public class Rehearsal {
    enum Answer { YES, NO }

    static final int LIMIT = 10;

    public static void main(String[] args) throws Exception {
        Scanner keyboard = new Scanner(System.in);
        List<Integer> values = new ArrayList<>();
        int[] pair = {new Random().nextInt(LIMIT) + 1, (int) (Math.random() * LIMIT)};
        for (int value : pair) {
            values.add(value);
        }
        do {
            values.add(keyboard.nextInt());
        } while (values.size() < 3 && !keyboard.nextLine().trim().equalsIgnoreCase("n"));
        switch (keyboard.next().toLowerCase()) {
            case "y":
                System.out.printf("%d %s %.1f%n", pair[0], Answer.YES, 0.5);
                break;
            default:
                System.out.println("Values: " + values + (pair[0] > 1 ? 's' : ' '));
        }
        try {
            Thread.sleep(Integer.parseInt(
                    new BufferedReader(new InputStreamReader(System.in)).readLine()));
        } catch (NumberFormatException error) {
            JOptionPane.showMessageDialog(null, error.getMessage());
        }
        values.forEach(value -> System.out.print(value));
        throw new IllegalStateException("The end");
    }
}
