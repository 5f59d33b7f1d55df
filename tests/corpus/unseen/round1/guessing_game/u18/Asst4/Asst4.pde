int pick;
int a = 1;
int b = 100;
int score = 0;
String top = "Welcome";

void setup() {
  size(560, 220);
  pick = ceil(random(100));
}

void draw() {
  if (frameCount != 1) {
    ask();
  }
  background(250, 240, 200);
  fill(0);
  textSize(20);
  text(top, 30, 50);
  rect(30, 120, 500, 35);
  fill(255, 0, 0);
  rect(25 + a*5, 120, (b-a+1)*5, 35);
}

void ask() {
  int g = getInt("Have a go");
  score++;
  if (g == pick) {
    top = "That's right! You took " + score + " guesses";
    if (score == 1) {
      top = "That's right! You took 1 guess";
    }
    noLoop();
  } else if (g <= 1 || g >= 100) {
    top = "Error - number out of range";
  } else if (g < a || g > b) {
    top = "Bad guess, stay in the red";
  } else if (g > pick) {
    top = "Guess a bit lower";
    b = g - 1; // move the end in
  } else {
    top = "Guess a bit higher";
    a = g + 1;
  }
}
