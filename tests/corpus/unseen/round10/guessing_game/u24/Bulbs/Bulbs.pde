// Light bulbs. There is one bulb for each number and they switch off
// when the number cant be the answer. Assignment 4b

boolean[] off = new boolean[101];
int it = int(random(1, 100));
int tally;
int mode = 0;
int lives = -1;

void setup() {
  size(620, 240);
  noStroke();
  bulbs();
}

void draw() {
  if (mode == 0) {
    mode = getInt("Choose difficulty\n1 = Normal (no limit)\n2 = Hard (7 lives)");
    if (mode == 2) lives = 7;
    return;
  }

  int p = getInt("Which number?");
  if (p<1 || p>100) {
    println(p + "? There is no such bulb. Use 1 to 100.");
    return;
  }
  tally++;
  lives--;

  if (p == it) {
    print("*** You found it! *** ");
    switch (tally) {
      case 1:
        println("1 guess, wow");
        break;
      default:
        println(tally + " guesses");
    }
    noLoop();
  }
  else {
    if (off[p]) println(p + " is already switched off. Bad guess.");
    else if (p < it) println(p + " is below my number");
    else println(p + " is above my number");

    if (p < it) for (int i=1; i<=p; i++) off[i] = true;
    if (p > it) for (int i=p; i<=100; i++) off[i] = true;

    if (lives > 0) println("lives left: " + lives);
    if (lives == 0) {
      println("No lives left, it was " + it);
      noLoop();
    }
  }
  bulbs();
}

void bulbs() {
  background(10);
  for (int i=0; i<100; i++) {
    fill(off[i+1] ? color(50) : color(255, 235, 60));
    ellipse(25 + (i%20)*30, 40 + (i/20)*40, 22, 22);
  }
}
