//Number game version 2
//the black covers up the numbers that are no good

int r, lo, hi, n, started;
String words = "";

void setup() {
  size(400, 400);
  r = round(random(1, 100));
  lo = 0;
  hi = 101;
}

void draw() {
  if (started == 1) {
    int you = getInt("what do you think it is");
    n++;
    if (you == r) {
      words = "YES!! you got it in " + n + " guess(es)";
      noLoop();
    } else if (you > 100) {
      words = "error, over the 100 limit";
    } else if (you < 1) {
      words = "error, under the limit of 1";
    } else if (you <= lo || you >= hi) {
      words = "bad guess, think about it";
    } else if (you < r) {
      words = "higher";
      lo = you;
    } else {
      words = "lower";
      hi = you;
    }
  }
  started = 1;
  background(180, 220, 255);
  fill(255, 0, 0);
  rect(0, 300, 400, 60);
  fill(0);
  rect(0, 300, lo*4, 60);
  rect(400, 300, hi*4, 60);
  textSize(18);
  text(words, 20, 150);
}
