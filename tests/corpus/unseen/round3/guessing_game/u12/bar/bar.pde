// Bar guessing game - A. Student & C. Friend
int pick = (int)random(1, 101);
int L = 1, H = 100;
int tries = 1;

void setup() {
  size(600, 240);
  showBar("I picked a number");
}
void showBar(String s) {
  background(200, 220, 255);
  fill(0);
  textSize(18);
  text(s, 50, 60);
  rect(50, 120, 500, 30);
  fill(#FF0000);
  rect(45+L*5, 120, (H-L+1)*5, 30);
}
void draw() {
  if (frameCount < 2) return;
  int g = getInt("Guess it");
  tries++;
  if (g > 100 || g < 1) showBar("No such number in this game (1-100 only)");
  else if (g < L || g > H) showBar("Bad guess - that's in the black part");
  else if (g > pick) {
    H = g-1;
    showBar("Try a smaller one");
  } else if (g < pick) {
    L = g+1;
    showBar("Try a larger one");
  } else {
    if (tries == 1) showBar("Well done! " + tries + " try");
    else showBar("Well done! " + tries + " tries");
    noLoop();
  }
}
