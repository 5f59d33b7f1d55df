// Gone Fishin’ – assignment 4b
// A fish hides somewhere from 1 to 100. The lake freezes over
// everywhere the fish can’t be. Hints are under the lake.

int fish = round(random(1, 100));
int iceL = 0;
int iceR = 101;
int casts = 0;
int timer = 0;
boolean caught = false;
String sign = "Where’s the fish?";
float cloud = 0;

void setup() {
  size(700, 380);
  noStroke();
}

void draw() {
  timer++;
  if (timer == 20 && !caught) {
    cast();
    timer = 0;
  }

  background(190, 225, 255);
  // cloud (just for looks)
  cloud = (cloud + 0.5) % 760;
  fill(255);
  ellipse(cloud, 50, 90, 36);
  ellipse(cloud + 30, 40, 60, 36);
  // grass
  fill(70, 150, 60);
  rect(0, 150, 700, 230);
  // lake
  fill(0, 70, 190);
  rect(50, 150, 600, 100);
  // ice
  fill(240);
  rect(50, 150, iceL*6, 100);
  rect(44 + iceR*6, 150, (101 - iceR)*6, 100);

  fill(0);
  textSize(13);
  text("1", 50, 268);
  text("50", 340, 268);
  text("100", 630, 268);
  textSize(21);
  text(sign, 50, 325);
  if (caught) {
    fill(255, 140, 0);
    ellipse(47 + fish*6, 120, 40, 20);
    triangle(62 + fish*6, 120, 80 + fish*6, 108, 80 + fish*6, 132);
  }
}

void cast() {
  int spot = getInt("Cast your line (1–100)");
  if (spot < 1 || spot > 100) {
    sign = "That’s not even in the lake. 1 to 100 please!";
  } else {
    casts++;
    if (spot == fish) {
      caught = true;
      sign = "You caught it! It took you " + casts + " cast" + plural(casts) + ".";
    } else if (spot <= iceL || spot >= iceR) {
      sign = "Bad guess, that part is frozen already.";
    } else if (spot < fish) {
      iceL = spot;
      sign = "No bite. The fish is at a higher number.";
    } else {
      iceR = spot;
      sign = "No bite. The fish is at a lower number.";
    }
  }
}

String plural(int n) {
  if (n == 1) return "";
  return "s";
}
