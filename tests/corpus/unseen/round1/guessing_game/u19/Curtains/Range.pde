// the numbers that are still possible
class Range {
  int start = 1;
  int end = 100;

  boolean has(int n) {
    return n >= start && n <= end;
  }

  void show() {
    background(255, 255, 180);
    noStroke();
    fill(90, 0, 40);
    rect(0, 0, (start - 1) * 5, height);
    rect(end * 5, 0, width - end * 5, height);
  }
}
