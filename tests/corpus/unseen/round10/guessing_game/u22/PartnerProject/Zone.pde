class Zone {
  int start = 1;
  int end = 100;

  boolean contains(int v) {
    return start <= v && v <= end;
  }

  void display() {
    pushMatrix();
    translate(30, 90);
    fill(215);
    rect(0, 0, 600, 44);
    fill(130, 60, 200);
    rect((start-1)*6, 0, (end-start+1)*6, 44);
    fill(0);
    text(start, (start-1)*6, -8);
    text(end, end*6-10, 62);
    popMatrix();
  }
}
