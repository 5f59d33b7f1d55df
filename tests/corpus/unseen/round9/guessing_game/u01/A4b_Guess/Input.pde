/* Input.pde
 * Pop-up input helpers for the class. Add this as a tab in your sketch.
 * You do not need to change anything in here.
 */
import javax.swing.JOptionPane;

String getString(String question) {
  String reply = JOptionPane.showInputDialog(null, question);
  if (reply == null) {
    return "";
  }
  return reply;
}

int getInt(String question) {
  while (true) {
    try {
      return Integer.parseInt(getString(question).trim());
    }
    catch (NumberFormatException e) {
      // ask again
    }
  }
}

float getFloat(String question) {
  while (true) {
    try {
      return Float.parseFloat(getString(question).trim());
    }
    catch (NumberFormatException e) {
      // ask again
    }
  }
}
