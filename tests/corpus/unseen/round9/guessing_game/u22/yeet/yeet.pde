// guessing game lol
// u guess, it tells u which way, purple zone shrinks

float x1 = 1, x2 = 100;
int ans = ceil(random(100));
int gs;

void setup() {
  size(1000, 120);
  surface.setTitle("guess it");
}


void draw() {
  background(0);
  fill(160, 60, 255);
  rect((x1-1)*10, 20, (x2-x1+1)*10, 80);
  //fill(255);
  //text(ans, 10, 10);
  if (frameCount % 3 != 0) return;

  try {
    int q = Integer.parseInt(getString("number pls"));
    gs++;
    if (q > 100 || q < 1) { 
      println("bruh its 1 to 100, " + q + " is out of range");
    } else if (q == ans) {
      println("ayyy u got it, gg");
      if (gs < 2) println("took u " + gs + " guess");
      if (gs >= 2) println("took u " + gs + " guesses");
      noLoop();
    } else if (q < x1 || q > x2) {
      println("bruh u already know its not " + q);
    } else if (q < ans) {
      println("too low fam");
      x1 = q+1;
    } else {
      println("too high fam");
      x2 = q-1;
    }
  } 
  catch (Exception e) {
  }
}
