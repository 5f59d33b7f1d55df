// HiLo
// made by A. Student + partner
// guess until you get the computers number

int comp = round(random(0.5, 100.49));
int left = 1;
int right = 100;
int goes = 0;

void setup() {
  size(400, 400);
  screen("Ready?");
}

void draw() {
  int user = getInt("guess:");
  goes++;
  if (user < 1 || user > 100) {
    screen("Not in range (1-100)");
  } else if (user < left || user > right) {
    screen("Bad guess :(");
  } else if (user > comp) {
    right = user - 1;
    screen("Go higher next time");
  } else if (user < comp) {
    left = user + 1;
    screen("Go lower next time");
  } else {
    if (goes == 1) screen("Winner! Only 1 guess");
    else screen("Winner! Only " + goes + " guesses");
    noLoop();
  }
}

void screen(String words) {
  background(180, 220, 255);
  for (int i = 1; i <= 100; i++) {
    if (i >= left && i <= right) fill(255, 0, 0);
    else fill(0);
    noStroke();
    rect(i*4 - 4, 300, 4, 60);
  }
  fill(0);
  textSize(26);
  textAlign(CENTER);
  text(words, 200, 150);
}
