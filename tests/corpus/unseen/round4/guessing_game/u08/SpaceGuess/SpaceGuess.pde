/**
 * SPACE SCANNER by I. Student
 * Find the alien in sector 1-100. Lit dots are sectors still to search.
 */
Game game;

void setup() {
  size(640, 240);
  game = new Game();
}

void draw() {
  if (frameCount > 2 && !game.found) {
    game.scan(getInt(game.radio + "\nScan which sector?"));
  }
  background(0);
  noStroke();
  fill(255);
  for (int i = 0; i < 25; i++) {
    ellipse(random(width), random(60), 2, 2); // twinkle
  }
  for (int i = 1; i <= 100; i++) {
    fill(i >= game.left && i <= game.right ? #00FFCC : #222233);
    ellipse(14 + i * 6, 140, 6, 24);
  }
  fill(255);
  text(game.radio, 20, 200);
}
