class Bulb {
  int id;
  boolean on;

  Bulb(int i) {
    id = i;
  }

  void show() {
    float x = 25 + (id-1) % 20 * 30;
    float y = 40 + (id-1) / 20 * 30;
    fill(on ? color(255, 235, 90) : color(45, 45, 70));
    ellipse(x, y, 26, 26);
    fill(0);
    textSize(10);
    textAlign(CENTER, CENTER);
    text(id, x, y);
  }
}
