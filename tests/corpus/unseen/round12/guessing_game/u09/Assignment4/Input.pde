/*
 * Input.pde - pop-up input helpers for the Intro Programming course.
 * Add this file to your sketch as a second tab. No need to edit it.
 */
import javax.swing.JOptionPane;

String getString(String question) {
  String reply = JOptionPane.showInputDialog(question);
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
      println("Whole numbers only.");
    }
  }
}

float getFloat(String question) {
  return Float.parseFloat(getString(question));
}

char getChar(String question) {
  return (getString(question) + " ").charAt(0);
}
