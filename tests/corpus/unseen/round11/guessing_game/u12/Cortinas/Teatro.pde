void dibujarTeatro(int a, int b) {
  noStroke();
  fill(255, 240, 170);
  rect(50, 30, 600, 200);
  fill(140, 10, 40);
  rect(50, 30, (a - 1) * 6, 200);
  rect(50 + b * 6, 30, (100 - b) * 6, 200);
  fill(200);
  textSize(11);
  textAlign(CENTER);
  for (int i = 10; i <= 100; i += 10) {
    text(i, 47 + i * 6, 248);
  }
}
