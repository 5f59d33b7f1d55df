//number game, not totally working, sometimes the hints are weird
import javax.swing.JOptionPane;

int score=0;

void setup() {
  size(500, 300);
  frameRate(2);
}

void draw() {
  background(0, 120, 120);
  textSize(26);
  fill(255);
  if (frameCount==1) {
    text("Get ready", 40, 80);
  } else {
    int me=int(JOptionPane.showInputDialog("type a number"));
    int cpu=int(random(1, 101));
    score++;
    if (me>100) {
      text("invalid number", 40, 80);
    } else if (me==cpu) {
      text("you won! "+score+" guesses", 40, 80);
      noLoop();
    } else if (me<cpu) {
      text("go up", 40, 80);
    } else {
      text("go down", 40, 80);
    }
    fill(0);
    rect(50, 180, 400, 30);
    fill(255, 0, 0);
    rect(48+me*4, 170, 4, 50);
  }
}
