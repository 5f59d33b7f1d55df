int r = int(random(100)) + 1;
int bottom = 1, top = 100;
int t = 0;
String s = "Start guessing";

void setup() {
  size(400, 300);
  textSize(16);
}

void draw() {
  if (frameCount != 1) {
    ask();
  }
  background(#FFEEDD);
  fill(#AAAAAA);
  rect(0, 200, 400, 30);
  fill(#3366FF);
  rect(map(bottom - 1, 0, 100, 0, 400), 200, map(top - bottom + 1, 0, 100, 0, 400), 30);
  fill(0);
  text(s, 20, 100);
}

void ask() {
  int x = getInt("Number please");
  t++;
  if (x < 0 || x > 100) {
    s = "Out of bounds! Use 1-100";
  } else if (x < bottom || x > top) {
    s = "Bad guess, look at the bar";
  } else if (x < r) {
    s = "Higher!";
    bottom = x + 1;
  } else if (x > r) {
    s = "Lower!";
    top = x - 1;
  } else {
    s = "Well done, you got it in " + t + (t > 1 ? " tries" : " try");
    noLoop();
  }
}
