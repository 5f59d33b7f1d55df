// Input helpers supplied by the course
import javax.swing.*;

String getString(String s) {
  return JOptionPane.showInputDialog(s);
}
int getInt(String s) {
  return Integer.parseInt(getString(s));
}
long getLong(String s) {
  return Long.parseLong(getString(s));
}
float getFloat(String s) {
  return Float.parseFloat(getString(s));
}
double getDouble(String s) {
  return Double.parseDouble(getString(s));
}
char getChar(String s) {
  return getString(s).charAt(0);
}
