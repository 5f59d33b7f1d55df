int secretNum;
int userNum;
int minNum=1;
int maxNum=100;
int barEnd=100;
int numGuesses=0;
String msg="Good luck";

void setup() {
  size(700, 350);
  secretNum=int(random(1, 100));
  frameRate(10);
}

void draw() {
  if (frameCount>2) {
    userNum=getInt("Guess my number");
    numGuesses+=1;
    if (userNum>100) {
      msg="Not valid, the limit is 100";
    } else if (userNum<1) {
      msg="Not valid, the numbers start at 1";
    } else if (userNum<minNum || userNum>maxNum) {
      msg="Why would you guess that? Bad guess.";
    } else if (userNum<secretNum) {
      msg="Higher!";
      minNum=userNum;
    } else if (userNum>secretNum) {
      msg="Lower!";
      maxNum=userNum;
    } else if (numGuesses==1) {
      msg="You win! It took you one guess";
      noLoop();
    } else {
      msg="You win! It took you "+numGuesses+" guesses";
      noLoop();
    }
  }
  background(170, 210, 255);
  fill(0);
  textSize(28);
  text(msg, 50, 100);
  rect(50, 220, 600, 60);
  fill(255, 0, 0);
  rect(44+minNum*6, 220, (barEnd-minNum+1)*6, 60);
}
