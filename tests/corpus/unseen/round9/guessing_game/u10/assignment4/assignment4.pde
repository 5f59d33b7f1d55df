int r = int(random(1, 101));
int g;
int total;
int small = 0;
int big = 101;
String s = "Guess my number!";
boolean first = true;

void setup() {
  size(400, 400);
}

void draw() {
  if (!first) {
    g = getInt("Number:");
    total++;
    if (g < 1 || g > 100) {
      s = "Thats not between 1 and 100";
    } else if (g <= small || g >= big) {
      s = "Bad guess, think about it";
    } else if (g < r) {
      s = "Higher!";
      small = g;
    } else if (g > r) {
      s = "Lower!";
      big = g;
    } else if (total == 1) {
      s = "You guessed it in one try!";
      noLoop();
    } else {
      s = "You guessed it in " + total + " tries!";
      noLoop();
    }
  }
  first = false;
  background(120, 190, 230);
  fill(255, 0, 0);
  rect(0, 300, 400, 50);
  fill(0);
  rect(0, 300, small*4, 50);
  rect(405, 300, (101-big)*4, 50);
  textSize(22);
  text(s, 30, 150);
}
