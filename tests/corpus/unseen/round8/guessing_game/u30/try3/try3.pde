int count;
int low=0;
int high=100;
String s="";

void setup() {
  size(400, 300);
}

void draw() {
  background(150);
  int guess = getInt("enter number");
    int number = int(random(1, 101));
  if (guess > 100 || guess < 1) {
  s = "ERROR not between 1 and 100";
  }
      else if (guess < number) {
    s = "go higher";
  low = guess;
    } else if (guess > number) {
s = "go lower";
        high = guess;
  }
  else {
  s = "you win it took " + count + " guesses";
 }
    fill(0);
  text(s, 30, 50);
rect(0, 200, 400, 40);
      fill(255, 0, 0);
  //rect(low, 200, high, 40);  fix this
}
