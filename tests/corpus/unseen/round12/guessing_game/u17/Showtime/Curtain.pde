class Curtain {
  float edge;
  boolean isLeft;

  Curtain(float e, boolean l) {
    edge = e;
    isLeft = l;
  }

  void slide(float goal) {
    edge = lerp(edge, goal, 0.3);
    noStroke();
    fill(140, 0, 25);
    if (isLeft) rect(0, 0, edge, 280);
    else rect(edge, 0, 800 - edge, 280);
  }
}
