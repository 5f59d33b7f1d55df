//Title: Guessing Game v3
//Purpose: have the user find a random number using hints and a bar

final int MAX = 100;
int randNum, userNum, total;
int minNum = 1;
int maxNum = MAX;
boolean ready;

void setup() {
  size(500, 500);
  randNum = int(random(MAX)) + 1;
  drawScreen("Welcome to the game");
}

void draw() {
  if (!ready) {
    ready = true;
  } else {
    userNum = getInt("Please enter your guess (1-100):");
    total++;
    drawScreen(feedback());
  }
}

String feedback() {
  //errors first
  if (userNum < 1 || userNum > MAX) {
    return "Error: number out of range.";
  }
  if (userNum < minNum || userNum > maxNum) {
    return "That is a bad guess.";
  }
  //higher
  if (userNum > randNum) {
    maxNum = userNum - 1;
    return "Guess higher.";
  }
  //lower
  if (userNum < randNum) {
    minNum = userNum + 1;
    return "Guess lower.";
  }
  noLoop();
  if (total == 1) {
    return "You are correct! You took 1 guess.";
  }
  return "You are correct! You took " + total + " guesses.";
}

void drawScreen(String s) {
  background(128);
  fill(0);
  rect(50, 300, 400, 25);
  fill(255, 0, 0);
  rect(46 + 4*minNum, 300, 4*(maxNum - minNum + 1), 25);
  fill(255);
  textSize(20);
  textAlign(CENTER);
  text(s, width/2, 200);
  textSize(12);
  text(minNum, 46 + 4*minNum, 290);
  text(maxNum, 50 + 4*maxNum, 345);
}
