//Mystery number
//A. Student
int mystery = int(random(1, 101));
int small = 1, big = 100, goes = 0;
boolean started = false;

void setup() {
  size(500, 250);
}

void draw() {
  background(0, 120, 120);
  fill(255);
  if (started) {
    int g = getInt("Have a guess");
    goes++;
    if (g < 1 || g > 100) {
      text("Error - has to be 1 to 100", 30, 50);
    } else if (g == mystery) {
      if (goes == 1) text("Brilliant, you win! 1 guess", 30, 50);
      else text("Brilliant, you win! " + goes + " guesses", 30, 50);
      //noLoop();
    } else if (g < small || g > big) {
      text("Bad guess, think about your earlier ones", 30, 50);
    } else if (g < mystery) {
      text("It's higher", 30, 50);
      small = g + 1;
    } else {
      text("It's lower", 30, 50);
      big = g - 1;
    }
  }
  started = true;
  fill(0);
  rect(50, 150, 400, 30);
  fill(255, 0, 0);
  rect(46 + small*4, 150, (big - small + 1)*4, 30);
}
