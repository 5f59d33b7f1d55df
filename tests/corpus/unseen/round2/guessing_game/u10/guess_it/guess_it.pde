// guess it!
// K. Student, January 30
// blue = where the number could be

int number;
int guess;
int minimum = 1;
int maximum = 100;
int tries = 0;
String feedback = "";

void setup() {
  size(640, 240);
  number = ceil(random(0.001, 100));
}

void draw() {
  if (frameCount >= 2) {
    guess = getInt("Take a guess");
    tries += 1;
    if (guess < 1 || guess > 100) {
      feedback = "Oops, out of bounds";
    }
    else if (guess < minimum || guess > maximum) {
      feedback = "Poor guess. Stay in the blue";
    }
    else if (number > guess) {
      feedback = "Guess a lower number";
      minimum = guess + 1;
    }
    else if (number < guess) {
      feedback = "Guess a higher number";
      maximum = guess - 1;
    }
    else {
      feedback = "That's right! You did it in " + tries + " tries";
      if (tries == 1) {
        feedback = "That's right! You did it in 1 try";
      }
      noLoop();
    }
  }
  background(240);
  fill(255);
  rect(20, 140, 600, 30);
  fill(0, 90, 255);
  rect(14 + minimum*6, 140, (maximum - minimum + 1)*6, 30);
  fill(0);
  textSize(20);
  text(feedback, 20, 60);
  textSize(12);
  text(minimum, 14 + minimum*6, 132);
  text(maximum, 8 + maximum*6, 190);
}
