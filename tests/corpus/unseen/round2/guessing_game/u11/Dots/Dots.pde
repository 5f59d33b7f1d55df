// L. Student - guessing game with dots
// every dot is a number and they disapear when you rule them out

int hidden = int(random(1, 101));
int from = 1;
int to = 100;
int n = 0;
boolean first = true;
boolean won = false;

void setup() {
  size(620, 260);
}

void draw() {
  background(0);
  fill(255);
  textSize(20);
  if (first == false) {
    int mine = getInt("Your number:");
    if (mine >= 1 && mine <= 100) {
      n++;
      if (mine == hidden) {
        won = true;
        if (n == 1) {
          text("YOU WIN! 1 guess", 20, 40);
        } else {
          text("YOU WIN! " + n + " guesses", 20, 40);
        }
      } else if (mine < from || mine > to) {
        text("Bad move, that dot is already gone", 20, 40);
      } else if (mine < hidden) {
        text("Your guess was low", 20, 40);
        from = mine + 1;
      } else {
        text("Your guess was high", 20, 40);
        to = mine - 1;
      }
    } else {
      text("Invalid number", 20, 40);
    }
  }
  first = false;
  fill(255, 100, 200);
  for (int i = from; i <= to; i++) {
    ellipse(25 + (i-1) % 20 * 30, 90 + (i-1) / 20 * 30, 22, 22);
  }
}
