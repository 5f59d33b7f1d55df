// Assignment 4b - Guessing Game
// Type your guess in the window. The blue bar gets shorter as you get closer.

int comp = int(random(1, 101));
int smallest = 1;
int biggest = 100;
int total = 0;
String entry = "";
String feedback = "";
boolean playing = true;

void setup() {
  size(560, 320);
}

void draw() {
  background(255);
  fill(0);
  textSize(18);
  text("Your guess: " + entry, 30, 50);
  text(feedback, 30, 110);
  fill(210);
  rect(30, 200, 500, 36);
  fill(30, 90, 230);
  rect(30, 200, biggest * 5, 36);
}

void keyReleased() {
  if (playing) {
    if (key == ENTER) {
      int user = int(entry);
      entry = "";
      total++;
      if (user < 1 || user > 100) {
        feedback = "Error - only numbers 1 through 100 are valid.";
      } else if (user < smallest || user > biggest) {
        feedback = "Bad guess - that was eliminated before.";
      } else if (user < comp) {
        smallest = user + 1;
        feedback = "Try a larger number.";
      } else if (user > comp) {
        biggest = user - 1;
        feedback = "Try a smaller number.";
      } else {
        feedback = "Congratulations! You took " + total + " guess(es).";
        playing = false;
      }
    } else if (key != CODED) {
      entry = entry + key;
    }
  }
}
