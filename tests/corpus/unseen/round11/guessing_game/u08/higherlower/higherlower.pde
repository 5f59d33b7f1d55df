// Higher or lower game for 4b
// jan 29

import javax.swing.*;

int r = int(random(100)) + 1;
int last = 0;
String told = "";
int left = 0;
int right = 100;
int guessNum = 0;

void setup() {
  size(500, 200);
}

void draw() {
  if (frameCount % 30 == 0) {
    play();
  }
  background(255, 255, 200);
  fill(0);
  rect(0, 70, 500, 60);
  fill(255, 0, 0);
  rectMode(CORNERS);
  rect(left*5, 70, right*5, 130);
  rectMode(CORNER);
}

void play() {
  int g = Integer.parseInt(JOptionPane.showInputDialog(null, "Pick a number (1-100)"));
  guessNum++;
  if (g < 1 || g > 100) {
    JOptionPane.showMessageDialog(null, "That is not in the range!");
    return;
  }
  // check if they didnt listen
  if (told.equals("up") && g < last || told.equals("down") && g > last) {
    JOptionPane.showMessageDialog(null, "Bad guess! You didn't listen.");
  }
  if (g < r) {
    JOptionPane.showMessageDialog(null, "Go higher");
    told = "up";
    left = max(left, g);
  }
  if (g > r) {
    JOptionPane.showMessageDialog(null, "Go lower");
    told = "down";
    right = min(right, g);
  }
  if (g == r) {
    String w = " guesses";
    if (guessNum == 1) w = " guess";
    JOptionPane.showMessageDialog(null, "You win! You used " + guessNum + w);
    noLoop();
  }
  last = g;
}
