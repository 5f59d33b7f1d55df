// M. Student, period 2
// Guess the secret number!!! with a rainbow bar
int secret;
int lowest = 1, highest = 100;
int wrong = 0;
String line1 = "Hello!!", line2 = "";

void setup() {
  size(500, 220);
  colorMode(HSB, 100);
  secret = round(random(0.5, 100.49));
}

void draw() {
  if (frameCount >= 2) {
    int g = getInt("Pick a number 1-100 :)");
    if (g == secret) {
      line1 = "WOOHOO you guessed it!!!";
      if (wrong == 1) {
        line2 = "It took you " + wrong + " guess";
      } else {
        line2 = "It took you " + wrong + " guesses";
      }
      noLoop();
    } else {
      wrong++;
      if (g < 1 || g > 100) {
        line1 = "Umm that's not between 1 and 100";
      } else if (g < lowest || g > highest) {
        line1 = "Umm we already know it's not that";
      } else if (g < secret) {
        line1 = "Nope, guess higher!";
        lowest = g + 1;
      } else {
        line1 = "Nope, guess lower!";
        highest = g - 1;
      }
    }
  }
  background(0, 0, 100);
  noStroke();
  for (int i = lowest; i <= highest; i++) {
    fill(i * 0.8, 90, 90);
    rect(i * 5 - 5, 140, 5, 60);
  }
  fill(0);
  text(line1, 30, 50);
  text(line2, 30, 80);
}
