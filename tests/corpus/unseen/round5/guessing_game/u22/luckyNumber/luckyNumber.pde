// Lucky number game by A. Student
// one shot at guessing the computer's digit
import javax.swing.JOptionPane;

void setup() {
  size(300, 200);
  background(255);
  fill(0);
  textSize(18);
  String s = JOptionPane.showInputDialog("Pick a number from 0 to 9");
  int mine = int(s);
  int lucky = (int) random(10);
  if (mine == lucky) {
    text("Wow, you win!", 30, 100);
  } else {
    text("Unlucky, I had " + lucky, 30, 100);
  }
}

void draw() {
}
