//Name: E. Student
//Assignment 4b
//user trys to find the computers number

int num = int(random(100))+1;
int small = 1;
int big = 100;
int count = 0;
String s = "Ready?";

void setup() {
  size(500, 250);
  picture();
}

void draw() {
  if (frameCount == 1) {
    return;
  }
  int guess = getInt("Enter guess");
  if (guess == num) {
    if (count == 1) {
      s = "Correct!! That took you 1 guess";
    } else {
      s = "Correct!! That took you " + count + " guesses";
    }
    noLoop();
  } else if (guess < 1 || guess > 100) {
    s = "That is outside of the range";
  } else if (guess < small || guess > big) {
    s = "Bad guess, pay attention";
    count++;
  } else if (guess > num) {
    s = "Try lower";
    big = guess-1;
    count++;
  } else {
    s = "Try higher";
    small = guess+1;
    count++;
  }
  picture();
}

void picture() {
  background(200);
  fill(255, 0, 0);
  rect(50, 150, 400, 50);
  fill(0);
  rect(50, 150, (small-1)*4, 50);
  rect(50+big*4, 150, (100-big)*4, 50);
  textSize(22);
  text(s, 50, 80);
}
