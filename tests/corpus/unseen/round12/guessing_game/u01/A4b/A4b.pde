//Assignment 4b
//period 2
//computer thinks of a number and you try and find it, red part is where it can still be

int number = int(random(1, 101));
int guess;
int tries = 0;
int lowest = 1;
int highest = 100;
String words = "";
boolean firstTime = true;

void setup() {
  size(600, 300);
  textSize(20);
}

void draw() {
  if (firstTime == false) {
    guess = getInt("Whats your guess?");
    tries = tries + 1;

    if (guess > 100 || guess < 1) {
      words = "ERROR! Only 1 to 100 is allowed";
    } else if (guess < lowest || guess > highest) {
      words = "Bad guess, look at the red part";
    } else if (guess < number) {
      words = "Guess Higher";
      lowest = guess+1;
    } else if (guess > number) {
      words = "Guess Lower";
      highest = guess-1;
    } else {
      if (tries == 1) {
        words = "You got it in 1 guess!!!";
      } else {
        words = "You got it in " + tries + " guesses";
      }
      lowest = guess;
      highest = guess;
      noLoop();
    }
  }
  firstTime = false;


  background(255);
  fill(0);
  rect(50, 150, 500, 40);
  fill(255, 0, 0);
  rect(50 + (lowest-1)*5, 150, (highest-lowest+1)*5, 40);
  fill(0);
  text("1", 45, 215);
  text("100", 530, 215);
  text(words, 50, 80);
  //text(number, 10, 20);
}
