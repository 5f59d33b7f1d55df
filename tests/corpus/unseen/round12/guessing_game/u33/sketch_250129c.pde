import javax.swing.JOptionPane;

size(300, 300);
int num = (int) random(1, 101);
int tries = 0;
int g = -5;
int prev = -5;

while (g != num) {
  prev = g;
  g = Integer.parseInt(JOptionPane.showInputDialog("guess it"));
  tries++;
  if (g < 1 || g > 100) {
    JOptionPane.showMessageDialog(null, "1 to 100 only");
  } else if (g == prev) {
    JOptionPane.showMessageDialog(null, "bad guess you just said that");
  } else if (g < num) {
    JOptionPane.showMessageDialog(null, "its more");
  } else if (g > num) {
    JOptionPane.showMessageDialog(null, "its less");
  }
}

background(0, 255, 0);
fill(0);
text("you got it, took you " + tries + " tries", 40, 150);
