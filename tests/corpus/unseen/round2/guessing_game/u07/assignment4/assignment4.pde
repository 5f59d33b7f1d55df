int r;
int a = 1;
int b = 100;
int c = 0;
int timer = 0;

void setup() {
  size(400, 400);
  r = int(random(1, 101));
}

void draw() {
  background(180, 220, 255);
  fill(0);
  textSize(16);
  if (timer > 0) {
    int x = getInt("guess a number 1-100");
    c = c + 1;
    if (x > 100 || x < 1) {
      text("error not in range", 30, 100);
    } else if (x < a || x > b) {
      text("thats a dumb guess lol", 30, 100);
    } else if (x < r) {
      text("higher", 30, 100);
      a = x + 1;
    } else if (x > r) {
      text("lower", 30, 100);
      b = x - 1;
    } else {
      text("u got it in " + c + " guess(es)", 30, 100);
      noLoop();
    }
  }
  timer++;
  for (int i = 1; i <= 100; i++) {
    if (i >= a && i <= b) {
      fill(255, 0, 0);
    } else {
      fill(0);
    }
    noStroke();
    rect(47 + i*3, 250, 3, 60);
  }
}
