// Hi-Lo
// Finds out if you can guess a random number. Blue is the part thats left.

int secret = int(random(100)) + 1;
int last = 0;
String told = "nothing";
int L = 1;
int R = 100;
int turns = 0;
String msg = "Good luck";

void setup() {
  size(700, 250);
  frameRate(10);
}

void draw() {
  if (frameCount > 2) {
    turn();
  }
  background(250, 240, 210);
  fill(90);
  rect(50, 150, 600, 30);
  fill(40, 110, 255);
  rect(44 + L*6, 150, (R-L+1)*6, 30);
  fill(0);
  textSize(24);
  text(msg, 50, 80);
  textSize(12);
  text(L, 44 + L*6, 143);
  text(R, 44 + R*6, 197);
}

void turn() {
  int now = getInt("Number?");
  if (now <= 0 || now >= 101) {
    msg = "Not allowed. Has to be between 1 and 100";
    return;
  }
  turns += 1;
  if (now == secret) {
    if (turns > 1) msg = "Correct! You used " + turns + " turns";
    else msg = "Correct! You used 1 turn";
    noLoop();
  } else if (told.equals("up") && now < last) {
    msg = "That was a silly guess";
  } else if (told.equals("down") && now > last) {
    msg = "That was a silly guess";
  } else if (now < secret) {
    msg = "Go higher";
    told = "up";
    L = max(L, now+1);
  } else {
    msg = "Go lower";
    told = "down";
    R = min(R, now-1);
  }
  last = now;
}
