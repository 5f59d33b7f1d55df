import javax.swing.JOptionPane;

int chosen;
int lower = 1;
int upper = 100;
int score = 0;
String info = "Press SPACE to guess";
boolean stop = false;

void setup() {
  size(600, 250);
  chosen = int(random(1, 101));
}

void draw() {
  background(255);
  // the bar
  fill(0);
  rect(0, 150, width, 50);
  fill(255, 0, 0);
  rect(lower/101*width, 150, width - (100-upper)/100*width, 50);
  // the text
  fill(0);
  textSize(20);
  text(info, 20, 50);
  text("Guesses: " + score, 20, 100);
}

void keyPressed() {
  if (key == ' ' && stop == false) {
    int input = int(JOptionPane.showInputDialog("Type your guess here"));
    score++;
    if (input < 1 || input > 100) {
      info = "Invalid, keep it from 1-100. (SPACE to guess)";
    } else if (input < lower || input > upper) {
      info = "You should know better than that. (SPACE to guess)";
    } else if (input > chosen) {
      upper = input - 1;
      info = "It's less. (SPACE to guess)";
    } else if (input < chosen) {
      lower = input + 1;
      info = "It's more. (SPACE to guess)";
    } else {
      info = "Victory! That is my number.";
      stop = true;
    }
  }
}
