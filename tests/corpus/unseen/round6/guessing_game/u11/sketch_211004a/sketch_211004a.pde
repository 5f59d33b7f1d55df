import javax.swing.JOptionPane;

int pick;

void setup() {
  size(420, 200);
  background(30, 60, 110);
  textSize(20);
  int mine = int(JOptionPane.showInputDialog("One chance! Pick a number from 1 to 100"));
  pick = int(random(1, 101));
  if (mine == pick) {
    fill(0, 255, 0);
    text("WINNER! You read my mind", 30, 100);
  } else {
    fill(255, 120, 120);
    text("Wrong, I was thinking of " + pick, 30, 100);
  }
}

void draw() {
}
