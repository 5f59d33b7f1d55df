// Input.pde
// Course helper: pop-up boxes for reading values. Add it as a tab.
import javax.swing.*;

String getString(String prompt) {
  return JOptionPane.showInputDialog(prompt);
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
