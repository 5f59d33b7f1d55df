int a = 1;
int b = 100;
int c = 0;
int d = int(random(1, 101));
String m = "";

void setup() {
  size(1000, 200);
}

void draw() {
  if (frameCount != 1) {
    int e = getInt("#");
    c++;
    if (e < a || e > b) {
      m = "You can't pick that!";
    } else if (e < d) {
      m = "HIGHER";
      a = e + 1;
    } else if (e > d) {
      m = "LOWER";
      b = e - 1;
    } else if (c == 1) {
      m = "WINNER - 1 GUESS";
      noLoop();
    } else {
      m = "WINNER - " + c + " GUESSES";
      noLoop();
    }
  }
  background(0);
  fill(255, 0, 0);
  rect(a*10-10, 0, (b-a+1)*10, 100);
  fill(255);
  textSize(40);
  text(m, 20, 165);
}
