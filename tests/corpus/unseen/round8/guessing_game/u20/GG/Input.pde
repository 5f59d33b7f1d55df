// Input.pde - pop-up input helpers for the class. Add as a tab, do not edit.
import javax.swing.JOptionPane;

String getString(String prompt) {
  return JOptionPane.showInputDialog(null, prompt);
}

int getInt(String prompt) {
  while (true) {
    try {
      return Integer.parseInt(getString(prompt).trim());
    }
    catch (NumberFormatException e) {
      prompt = "Whole numbers only please";
    }
  }
}

float getFloat(String prompt) {
  return Float.parseFloat(getString(prompt));
}

char getChar(String prompt) {
  return getString(prompt).charAt(0);
}
