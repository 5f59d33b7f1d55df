int theNum;
int lowEnd = 1, highEnd = 100;
int misses = 0;
String status = "Start guessing";

void setup() {
  size(500, 200);
  theNum = int(random(1, 101));
}

void draw() {
  if (frameCount > 1) {
    int g = getInt("Guess my number");
    if (g < 1 || g > 100) {
      status = "Invalid, use 1-100";
    } else if (g < lowEnd || g > highEnd) {
      status = "Bad guess, that was already eliminated";
    } else if (g == theNum) {
      status = "You won! You took " + misses + (misses == 1 ? " guess" : " guesses");
      noLoop();
    } else if (g < theNum) {
      misses++;
      lowEnd = g + 1;
      status = "Higher please";
    } else {
      misses++;
      highEnd = g - 1;
      status = "Lower please";
    }
  }
  background(255);
  fill(0);
  text(status, 20, 40);
  rect(0, 100, 500, 40);
  fill(255, 0, 0);
  rect(0, 100, highEnd*5, 40);
}
