// ##########################
// #  4b - guess the number #
// #  partner project       #
// ##########################

final int SCALE = 4;
int cpu, user, attempts;
int lowB = 1, highB = 100;
boolean askNow;
String feedback = "Ready?";

void setup() {
  size(480, 320);
  cpu = (int) random(1, 101);
}

void draw() {
  if (askNow) {
    user = getInt("Type a number from " + lowB + " to " + highB);
    feedback = judge();
  }
  askNow = true;
  background(128);
  fill(0);
  rect(40, 40, 100*SCALE, 70);
  fill(#E01010);
  rectMode(CORNERS);
  rect(40+(lowB-1)*SCALE, 40, 40+highB*SCALE, 110);
  rectMode(CORNER);
  fill(255);
  textSize(20);
  textAlign(CENTER);
  text(feedback, width/2, 200);
}

String judge() {
  if (user < 1 || user > 100) return "Invalid! Range is 1 - 100";
  attempts++;
  if (user < lowB || user > highB) return "Bad guess, that's in the black";
  if (cpu < user) {
    highB = user - 1;
    return "Guess Higher!";
  }
  if (cpu > user) {
    lowB = user + 1;
    return "Guess Lower!";
  }
  noLoop();
  if (attempts == 1) return "You win!\nOnly 1 guess";
  return "You win!\nThat took " + attempts + " guesses";
}
