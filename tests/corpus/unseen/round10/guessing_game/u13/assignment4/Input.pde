/*
 * Input.pde - pop-up input helpers for the Intro Programming class.
 * Add this tab to your sketch. You do not need to change anything in it.
 */
import javax.swing.JOptionPane;

String getString(String question) {
  return JOptionPane.showInputDialog(question);
}

int getInt(String question) {
  while (true) {
    try {
      return Integer.parseInt(getString(question).trim());
    }
    catch (NumberFormatException e) {
      question = "Whole numbers please. " + question;
    }
  }
}

float getFloat(String question) {
  return Float.parseFloat(getString(question));
}

char getChar(String question) {
  return getString(question).charAt(0);
}
