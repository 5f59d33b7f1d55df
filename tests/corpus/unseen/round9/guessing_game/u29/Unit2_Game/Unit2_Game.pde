// Unit 2 game
// not done, i was away tuesday. it only lets you go once so far

void setup() {
  size(400, 300);
  background(0, 150, 150);
}

void draw() {
int myGuess = getInt("Guess the number from 1 to 100");
      int comp = int(random(1, 101));
  textSize(20);
        if (myGuess < 1 || myGuess > 100) {
  text("That is not a valid guess", 40, 100);
    }
else if (myGuess == comp) {
text("Right on!", 40, 100);
        } else {
    text("Not right. I had " + comp, 40, 100);
}
      noLoop();
  }
