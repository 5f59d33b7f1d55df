// the round thing
class Dial {
  float x, y;
  int first = 1, last = 100;

  Dial(float x_, float y_) {
    x = x_;
    y = y_;
  }

  void display() {
    noStroke();
    fill(55);
    ellipse(x, y, 300, 300);
    fill(0, 230, 230);
    arc(x, y, 300, 300, radians((first-1)*3.6) - HALF_PI, radians(last*3.6) - HALF_PI, PIE);
    fill(18);
    ellipse(x, y, 150, 150);
    fill(200);
    textSize(12);
    for (int i = 10; i <= 100; i += 10) {
      float a = radians(i*3.6) - HALF_PI;
      text(i, x + cos(a)*168, y + sin(a)*168);
    }
  }
}
