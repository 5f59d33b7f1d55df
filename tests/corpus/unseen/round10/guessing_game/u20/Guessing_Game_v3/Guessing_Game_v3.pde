// Guessing Game version 3
// fixed the bar!! two black rectangles slide in over the red one

float rand = random(1, 101);
int goal = int(rand);
int small = 0;
int big = 101;
int score = 1;

void setup() {
  size(500, 300);
  background(255);
  fill(255, 0, 0);
  rect(0, 200, 500, 60);
}

void draw() {
  int input = getInt("Take a guess (1-100)");
  score++;

  fill(255);
  noStroke();
  rect(0, 0, 500, 190); //erase old words
  fill(0);
  textSize(24);

  if (input > 100 || input < 1) {
    text("Hey! That is out of range", 30, 90);
  } else if (input <= small || input >= big) {
    text("Hey! That is a bad guess", 30, 90);
  } else if (input < goal) {
    text("The number is higher", 30, 90);
    small = input;
    rect(0, 200, small*5, 60);
  } else if (input > goal) {
    text("The number is lower", 30, 90);
    big = input;
    rect(big*5-5, 200, 505-big*5, 60);
  } else {
    text("Good job you guessed it", 30, 90);
    text("You used " + score + " guesses", 30, 130);
    loop();
  }
}
