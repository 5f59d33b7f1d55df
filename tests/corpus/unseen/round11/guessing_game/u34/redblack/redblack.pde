import javax.swing.*;

int hiddenNumber;
int lowGuess = 0;
int highGuess = 101;
int numberOfGuesses = 0;
String display = "Welcome to the guessing game";

void setup() {
  size(640, 280);
  hiddenNumber = int(random(1, 101));
}

void draw() {
  if (frameCount > 10) {
  String str = JOptionPane.showInputDialog("Your guess please");
      int current = Integer.parseInt(str);
    numberOfGuesses++;
 if (current < 1 || current > 100) {
    display = "Error! Outside the range of 1 to 100";
        } else if (current == hiddenNumber) {
  display = "Well done! " + numberOfGuesses + " guess";
     if (numberOfGuesses > 2) {
  display = display + "es";
          }
   noLoop();
  } else if (current <= lowGuess || current >= highGuess) {
          display = "Bad guess. You were told it's not there";
    } else if (current < hiddenNumber) {
  display = "Guess higher than " + current;
       lowGuess = current;
  } else {
  display = "Guess lower than " + current;
            highGuess = current;
}
      }
  background(160, 200, 220);
      fill(255, 0, 0);
  rect(20, 170, 600, 55);
fill(0);
  rect(20, 170, lowGuess * 6, 55);
     rect(14 + highGuess * 6, 170, (101 - highGuess) * 6, 55);
  textSize(24);
    text(display, 20, 90);
}
