//////////////////////////////////
// Treasure in the fog          //
// W. Student   Assignment 4b   //
//////////////////////////////////

final int MAX = 100;
int spot;
int west = 1, east = MAX;
int digs = 0;
String tip = "The treasure is buried somewhere from 1 to 100.";
boolean found = false;
int pause = 0;

void setup() {
  size(700, 300);
  spot = int(random(MAX)) + 1;
}

void draw() {
  background(90, 180, 240);
  noStroke();
  fill(240, 210, 130);
  rect(50, 180, 600, 70);
  // fog covers the parts you dont need
  fill(60, 60, 70, 220);
  rect(50, 150, (west - 1) * 6, 100);
  rect(50 + east * 6, 150, (MAX - east) * 6, 100);
  fill(0);
  textSize(20);
  text(tip, 50, 60);
  if (found) {
    noLoop();
  } else {
    // wait a few frames so the picture shows up before the box
    pause++;
    if (pause == 5) {
      pause = 0;
      dig(int(trim(getString("Where do you want to dig?"))));
    }
  }
}

void dig(int d) {
  if (d < 1 || d > MAX) {
    tip = "Arr, that be off the map! (1-100)";
  } else {
    digs++;
    if (d == spot) {
      found = true;
      if (digs == 1) tip = "Ye found it with a single guess!";
      else tip = "Ye found it with " + digs + " guesses!";
    } else if (d < west || d > east) {
      tip = "Foolish guess! Ye know it's not in the fog.";
    } else if (d < spot) {
      tip = "Nothing. Pick a larger number.";
      west = d + 1;
    } else {
      tip = "Nothing. Pick a smaller number.";
      east = d - 1;
    }
  }
}
