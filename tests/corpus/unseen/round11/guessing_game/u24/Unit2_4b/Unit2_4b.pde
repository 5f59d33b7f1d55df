// Unit 2 assignment 4b
// Description: user guesses a random number, with a green and grey range bar

int ANSWER;
int under = 0;
int over = 101;
int n = 0;
String[] words = {"Ready when you are", "Number is out of range!", "Bad guess, think it through!", "You need to go higher", "You need to go lower", ""};
int which = 0;

void setup() {
  size(600, 240);
  ANSWER = int(random(2, 100));
  show();
}

void draw() {
  if (frameCount < 3) return;
  int g = getInt("Enter a number between 1 and 100:");
  if (g <= 1 || g >= 100) {
    which = 1;
  } else {
    n++;
    if (g <= under || g >= over) {
      which = 2;
    } else if (g < ANSWER) {
      which = 3;
      under = g;
    } else if (g > ANSWER) {
      which = 4;
      over = g;
    } else {
      which = 5;
      words[5] = "That's right! You got it in " + n + " tries.";
      if (n == 1) words[5] = "That's right! You got it on your first try.";
      noLoop();
    }
  }
  show();
}

void show() {
  background(255);
  fill(130);
  rect(50, 130, 500, 45);
  fill(0, 200, 80);
  rect(50 + under*5, 130, (over-under-1)*5, 45);
  fill(0);
  textSize(20);
  text(words[which], 50, 70);
  text("1", 45, 205);
  text("100", 530, 205);
}
