int x;
int y;
int z=0;
int left=0;
int right=101;
int wait=0;
String m="Start guessing!";

void setup() {
  size(808, 200);
  x=round(random(1, 100));
}

void draw() {
  if (wait>5) {
    y=getInt("guess");
    z++;
    if (y==x) {
      m="Congratulations you win! "+z+" guess(es)";
      noLoop();
    } else if (y<1||y>100) {
      m="Out of bounds";
    } else if (y<=left||y>=right) {
      m="Bad guess";
    } else if (y<x) {
      m="Higher!";
      left=y;
    } else {
      m="Lower!";
      right=y;
    }
  }
  wait++;
  background(255);
  fill(255, 0, 0);
  rect(0, 120, 808, 80);
  fill(0);
  rect(0, 120, left*8, 80);
  rect(right*8, 120, 808, 80);
  textSize(30);
  text(m, 20, 60);
}
