/*
Treasure hunt (guessing game 4b). Sand = could still be buried there, water = no.

test run from tuesday:
  50  -> Arr, not right. Dig higher!
  25  -> Ye fool, that spot be ruled out already
  300 -> That be off the map! 1 to 100 only
  75  -> Arr, not right. Dig lower!
  62  -> Ye found the treasure in 4 guesses!
*/

boolean[] flooded = new boolean[101];
int chest;
int digs;
String parrot = "Where be the treasure?";
color sand = color(240, 210, 130);
color sea = color(20, 80, 170);

void setup() {
  size(700, 300);
  chest = (int) (random(1) * 100) + 1;
}

void draw() {
  if (frameCount % 2 == 0) {
    dig(getInt("Pick a spot, 1 to 100"));
  }
  background(170, 220, 255);
  noStroke();
  fill(255, 240, 0);
  ellipse(640, 50, 60, 60);
  for (int s = 1; s <= 100; s++) {
    if (flooded[s]) {
      fill(sea);
      rect((s-1)*7, 220, 7, 80);
    } else {
      fill(sand);
      rect((s-1)*7, 200, 7, 100);
    }
  }
  fill(0);
  textSize(22);
  text(parrot, 20, 110);
}

void dig(int spot) {
  if (spot < 1 || spot > 100) {
    parrot = "That be off the map! 1 to 100 only";
    return;
  }
  digs++;
  if (flooded[spot]) {
    parrot = "Ye fool, that spot be ruled out already";
  } else if (spot < chest) {
    parrot = "Arr, not right. Dig higher!";
    for (int s = spot; s > 0; s--) flooded[s] = true;
  } else if (spot > chest) {
    parrot = "Arr, not right. Dig lower!";
    for (int s = spot; s < 101; s++) flooded[s] = true;
  } else {
    String[] ending = {"guess", "guesses"};
    parrot = "Ye found the treasure in " + digs + " " + ending[min(digs-1, 1)] + "!";
    noLoop();
  }
}
