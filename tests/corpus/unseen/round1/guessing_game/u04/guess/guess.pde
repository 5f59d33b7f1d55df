// Guessing game with a bar
// A. Student, period 2
import javax.swing.JOptionPane;

int secret = int(random(100)) + 1;
int lo = 1;
int hi = 100;

void setup() {
  size(500, 200);
}

void draw() {
  int guess = -1;
  int tries = 0;
  while (guess != secret) {
    background(255);
    fill(0);
    rect(0, 80, 500, 40);
    fill(255, 0, 0);
    rect((lo-1)*5, 80, (hi-lo+1)*5, 40);
    guess = getInt("What do you think it is?");
    tries++;
    if (guess < 1 || guess > 100) {
      say("Invalid number. Stay between 1 and 100.");
    } else if (guess < lo || guess > hi) {
      say("Bad guess, read the hints!");
    } else if (guess < secret) {
      say("Too low");
      lo = guess + 1;
    } else if (guess > secret) {
      say("Too high");
      hi = guess - 1;
    }
  }
  if (tries == 1) {
    say("Correct! That took 1 try.");
  } else {
    say("Correct! That took " + tries + " tries.");
  }
  noLoop();
}

void say(String s) {
  JOptionPane.showMessageDialog(null, s);
}
