// Range Game
// Gets guesses until the number is found and draws the range that is left.

int correct = int(random(1, 101));
int lo = 1;
int hi = 100;
int amount = 0;

void setup() {
  size(600, 300);
  drawBar();
}

void draw() {
  int guess = getInt("Guess the number:");
  amount++;
  background(255);
  fill(0);
  textSize(20);
  if (guess < 1 && guess > 100) {
    text("Out of range!", 50, 60);
  } else if (guess < lo || guess > hi) {
    text("You should know better than that by now", 50, 60);
  } else if (guess < correct) {
    lo = guess + 1;
    text("Nope - higher", 50, 60);
  } else if (guess > correct) {
    hi = guess - 1;
    text("Nope - lower", 50, 60);
  } else {
    text("Yes! " + correct + " is my number.", 50, 60);
    if (amount == 1) {
      text("You needed just 1 guess.", 50, 95);
    } else {
      text("You needed " + amount + " guesses.", 50, 95);
    }
    noLoop();
  }
  drawBar();
}

void drawBar() {
  fill(0);
  rect(50, 180, 500, 50);
  fill(220, 0, 0);
  quad(45+lo*5, 180, 50+hi*5, 180, 50+hi*5, 230, 45+lo*5, 230);
}
