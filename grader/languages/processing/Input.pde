// Input.pde: asks the player for a value in a pop-up box.
// The grader adds these functions to a sketch that uses them without including them.

import javax.swing.JOptionPane;

String prompt(String question) {
  return JOptionPane.showInputDialog(question);
}

String getString(String question) {
  return JOptionPane.showInputDialog(question);
}

int getInt(String question) {
  return Integer.parseInt(JOptionPane.showInputDialog(question));
}

long getLong(String question) {
  return Long.parseLong(JOptionPane.showInputDialog(question));
}

float getFloat(String question) {
  return Float.parseFloat(JOptionPane.showInputDialog(question));
}

double getDouble(String question) {
  return Double.parseDouble(JOptionPane.showInputDialog(question));
}

char getChar(String question) {
  return (JOptionPane.showInputDialog(question) + "\n").charAt(0);
}
