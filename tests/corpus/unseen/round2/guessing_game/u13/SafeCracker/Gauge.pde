class Gauge {
  int start = 1;
  int stop = 100;

  boolean has(int v) {
    return v >= start && v <= stop;
  }

  void show() {
    noStroke();
    fill(150, 30, 30);
    rect(50, 150, 500, 30);
    fill(60, 220, 60);
    rect(45 + start * 5, 150, (stop - start + 1) * 5, 30);
    fill(255);
    triangle(45 + start * 5, 150, 37 + start * 5, 135, 53 + start * 5, 135);
    triangle(50 + stop * 5, 180, 42 + stop * 5, 195, 58 + stop * 5, 195);
  }
}
