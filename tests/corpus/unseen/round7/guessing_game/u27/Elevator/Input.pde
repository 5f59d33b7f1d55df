/* pop-up input functions (given to us) */
import javax.swing.*;

String getString(String label)
{
  String s = JOptionPane.showInputDialog(null, label, "Input", JOptionPane.QUESTION_MESSAGE);
  return s == null ? "" : s;
}

int getInt(String label)
{
  return int(getString(label));
}
