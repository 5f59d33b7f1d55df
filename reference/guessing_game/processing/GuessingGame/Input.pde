// Input.pde: asks the player for a value in a small window.
// Keep this tab in your sketch. You do not need to change it.

import javax.swing.JOptionPane;

// Returns whatever the player types. Cancel ends the sketch.
String getString(String question) {
  String answer = JOptionPane.showInputDialog(question);
  if (answer == null) {
    System.exit(0);
  }
  return answer;
}

// Asks until the player types a whole number.
int getInt(String question) {
  String advice = "";
  while (true) {
    try {
      return Integer.parseInt(getString(advice + question).trim());
    } catch (NumberFormatException notWhole) {
      advice = "Please type a whole number.\n";
    }
  }
}

// Asks until the player types a number, with or without a decimal point.
float getFloat(String question) {
  String advice = "";
  while (true) {
    try {
      return Float.parseFloat(getString(advice + question));
    } catch (NumberFormatException notNumber) {
      advice = "Please type a number.\n";
    }
  }
}

// Returns the first character typed, or '\n' if there is none.
char getChar(String question) {
  return (getString(question) + "\n").charAt(0);
}
