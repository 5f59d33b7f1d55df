package gradershim;

import java.awt.Component;
import java.awt.Container;
import java.util.ArrayList;
import java.util.List;
import javax.swing.AbstractButton;
import javax.swing.Icon;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JOptionPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.plaf.UIResource;
import javax.swing.text.JTextComponent;

/** JOptionPane as turns of a console program. Rewriter explains the names. */
public final class Dialogs {
    private Dialogs() {}

    public static void SwingUtilities_invokeLater(Runnable task) {
        task.run();
    }

    public static void SwingUtilities_invokeAndWait(Runnable task) {
        task.run();
    }

    public static void EventQueue_invokeLater(Runnable task) {
        task.run();
    }

    public static void JOptionPane_showMessageDialog(Component parent, Object message) {
        tell(null, message);
    }

    public static void JOptionPane_showMessageDialog(
            Component parent, Object message, String title, int kind) {
        tell(title, message);
    }

    public static void JOptionPane_showMessageDialog(
            Component parent, Object message, String title, int kind, Icon icon) {
        tell(title, message);
    }

    public static String JOptionPane_showInputDialog(Object message) {
        return input(null, message, null);
    }

    public static String JOptionPane_showInputDialog(Object message, Object initial) {
        return input(null, message, initial);
    }

    public static String JOptionPane_showInputDialog(Component parent, Object message) {
        return input(null, message, null);
    }

    public static String JOptionPane_showInputDialog(
            Component parent, Object message, Object initial) {
        return input(null, message, initial);
    }

    public static String JOptionPane_showInputDialog(
            Component parent, Object message, String title, int kind) {
        return input(title, message, null);
    }

    public static Object JOptionPane_showInputDialog(Component parent, Object message, String title,
            int kind, Icon icon, Object[] choices, Object initial) {
        if (choices == null) {
            return input(title, message, initial);
        }
        int chosen = choose(title, message, choices);
        return chosen < 0 ? null : choices[chosen];
    }

    public static int JOptionPane_showConfirmDialog(Component parent, Object message) {
        return confirm(null, message, JOptionPane.YES_NO_CANCEL_OPTION);
    }

    public static int JOptionPane_showConfirmDialog(
            Component parent, Object message, String title, int buttons) {
        return confirm(title, message, buttons);
    }

    public static int JOptionPane_showConfirmDialog(
            Component parent, Object message, String title, int buttons, int kind) {
        return confirm(title, message, buttons);
    }

    public static int JOptionPane_showConfirmDialog(
            Component parent, Object message, String title, int buttons, int kind, Icon icon) {
        return confirm(title, message, buttons);
    }

    public static int JOptionPane_showOptionDialog(Component parent, Object message, String title,
            int buttons, int kind, Icon icon, Object[] options, Object initial) {
        return options == null ? confirm(title, message, buttons) : choose(title, message, options);
    }

    private static void tell(String title, Object message) {
        Game game = Game.current();
        show(game, title, textOf(message));
        if (game.window != null) {
            game.window.paused();
        }
    }

    /** Input.pde prints the prompt and the answer as well, which would read as replies. */
    private static String input(String title, Object message, Object initial) {
        Game game = Game.current();
        String prompt = textOf(message);
        boolean echoes = game.window != null && game.output.endsWithLine(prompt);
        if (!echoes) {
            show(game, title, prompt);
        }
        String typed = game.ask("line", List.of());
        String answer = typed == null || !typed.endsWith("\n")
                ? typed
                : typed.substring(0, typed.length() - 1);
        if (initial != null && "".equals(answer)) {
            answer = initial.toString();
        }
        if (echoes) {
            game.output.dropEcho(String.valueOf(answer));
        }
        return answer;
    }

    private static int confirm(String title, Object message, int buttons) {
        String[] labels = switch (buttons) {
            case JOptionPane.YES_NO_OPTION -> new String[] {"Yes", "No"};
            case JOptionPane.YES_NO_CANCEL_OPTION -> new String[] {"Yes", "No", "Cancel"};
            case JOptionPane.OK_CANCEL_OPTION -> new String[] {"OK", "Cancel"};
            default -> new String[] {"OK"};
        };
        int chosen = choose(title, message, labels);
        return chosen >= 0 && labels[chosen].equals("Cancel") ? JOptionPane.CANCEL_OPTION : chosen;
    }

    /** The dialog stays open until one of its buttons is named. With one button it is a message. */
    private static int choose(String title, Object message, Object[] options) {
        if (options.length < 2) {
            tell(title, message);
            return options.length - 1;
        }
        List<String> labels = new ArrayList<>();
        for (Object option : options) {
            String label = textOf(option).strip().replace('\n', ' ');
            labels.add(label.isEmpty() ? "Button " + (labels.size() + 1) : label);
        }
        Game game = Game.current();
        while (true) {
            show(game, title, textOf(message));
            String typed = game.ask("choice", labels);
            if (typed == null) {
                return JOptionPane.CLOSED_OPTION;
            }
            for (int index = 0; index < labels.size(); index++) {
                if (labels.get(index).equalsIgnoreCase(typed.strip())) {
                    return index;
                }
            }
        }
    }

    private static void show(Game game, String title, String text) {
        game.output.say(title == null || title.isBlank() ? text : title + "\n" + text);
    }

    private static String textOf(Object message) {
        if (message == null || message instanceof Icon) {
            return "";
        }
        if (message instanceof Object[] parts) {
            List<String> lines = new ArrayList<>();
            for (Object part : parts) {
                lines.add(textOf(part));
            }
            return String.join("\n", lines);
        }
        if (message instanceof Component component) {
            return textOfComponent(component);
        }
        String text = message.toString();
        if (!text.regionMatches(true, 0, "<html>", 0, 6)) {
            return text;
        }
        return text.replaceAll("(?i)<(br|/p|/h\\d|/li|/tr|/div)\\b[^>]*>", "\n")
                .replaceAll("<[^>]*>", "")
                .replace("&nbsp;", " ")
                .replace("&lt;", "<")
                .replace("&gt;", ">")
                .replace("&amp;", "&");
    }

    private static String textOfComponent(Component component) {
        if (component instanceof UIResource) { // a scroll bar
            return "";
        }
        if (component instanceof JTextField field && field.isEditable()
                || component instanceof AbstractButton || component instanceof JComboBox
                || component instanceof JSlider || component instanceof JSpinner) {
            throw Game.current().cannotPlay(
                    "The program's dialog has controls that the grader cannot work.");
        }
        if (component instanceof JLabel label) {
            return textOf(label.getText());
        }
        if (component instanceof JTextComponent area) {
            return textOf(area.getText());
        }
        return component instanceof Container panel ? textOf(panel.getComponents()) : "";
    }
}
