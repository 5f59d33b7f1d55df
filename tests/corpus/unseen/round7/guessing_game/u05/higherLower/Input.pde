// Input helpers for the class. Add this tab to your sketch.
import javax.swing.JOptionPane;

String getString(String question) {
  return JOptionPane.showInputDialog(question);
}

int getInt(String question) {
  while (true) {
    String typed = getString(question);
    try {
      return Integer.parseInt(typed);
    }
    catch (NumberFormatException e) {
      question = "Whole numbers only, please";
    }
  }
}

float getFloat(String question) {
  return Float.parseFloat(getString(question));
}
