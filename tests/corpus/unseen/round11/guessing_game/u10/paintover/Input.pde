/*
 * Input.pde - pop-up input helpers for the grade 11 class.
 * Add this as a tab in your sketch, then call getInt, getFloat,
 * getString or getChar with the question you want to show.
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
      println("Whole numbers only, please.");
    }
  }
}

float getFloat(String question) {
  return Float.parseFloat(getString(question));
}

char getChar(String question) {
  return getString(question).charAt(0);
}
