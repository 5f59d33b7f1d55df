/* Input functions for the computer science class.
   Add this tab to a sketch to ask the user for values. */
import javax.swing.JOptionPane;

String getString(String prompt) {
  return JOptionPane.showInputDialog(null, prompt);
}

int getInt(String prompt) {
  return Integer.parseInt(getString(prompt));
}

long getLong(String prompt) {
  return Long.parseLong(getString(prompt));
}

float getFloat(String prompt) {
  return Float.parseFloat(getString(prompt));
}

double getDouble(String prompt) {
  return Double.parseDouble(getString(prompt));
}

char getChar(String prompt) {
  return getString(prompt).charAt(0);
}
