// Assignment 4b, A. Student
// guess my number from 1-100
int number, guess, total;
int mn = 1, mx = 100;

void setup() {
  size(400, 200);
  number = int(random(1, 101));
}

void draw() {
  while (guess != number) {
    background(255);
    fill(0);
    rect(0, 80, 400, 40);
    fill(255, 0, 0);
    rect((mn-1)*4, 80, (mx-mn+1)*4, 40);
    guess = getInt("Take a guess");
    total++;
    if (guess < 1 || guess > 100) println("Invalid number");
    else if (guess < mn || guess > mx) println("You should know better, that was ruled out");
    else if (guess < number) {
      println("Too low");
      mn = guess+1;
    } else if (guess > number) {
      println("Too high");
      mx = guess-1;
    }
  }
  if (total == 1) println("Thats it! 1 guess");
  else println("Thats it! " + total + " guesses");
  noLoop();
}
