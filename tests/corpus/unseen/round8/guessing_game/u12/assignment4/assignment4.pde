import java.util.Random;

// Grade 11 comp sci, guessing game
// The messages are in the console at the bottom and the number line is in the window.
// The number is always somewhere on the thick purple line.

Random gen = new Random();
int theNumber = gen.nextInt(100) + 1;
int leftEnd = 1;
int rightEnd = 100;
int howMany = 0;
int stage = 0;
String player;

void setup() {
  size(860, 160);
  player = getString("Who is playing?");
  println("Hi " + player + ", lets go");
  println("(testing) answer = " + theNumber);
}

void draw() {
  if (stage == 1) {
    int pick = getInt(player + "?");
    howMany++;
    if (pick < 1 || pick > 100) {
      println(pick + " is not a valid number, use 1-100");
    }
    else if (pick == theNumber) {
      print("Nice one " + player + ", " + theNumber + " is right. That was " + howMany + " guess");
      if (howMany != 1) {
        print("es");
      }
      println(".");
      stage = 2;
    }
    else {
      if (pick < leftEnd || pick > rightEnd) {
        println("Hmm, you should have known better than " + pick);
      }
      if (theNumber > pick) {
        println("The number is bigger");
        if (pick >= leftEnd) leftEnd = pick + 1;
      }
      else {
        println("The number is smaller");
        if (pick <= rightEnd) rightEnd = pick - 1;
      }
    }
  }
  if (stage == 0) stage = 1;

  background(255);
  stroke(0);
  strokeWeight(1);
  line(30, 80, 830, 80);
  fill(0);
  for (int t = 0; t <= 100; t = t + 5) {
    line(30+t*8, 74, 30+t*8, 96);
    text(t, 24+t*8, 112);
  }
  stroke(150, 0, 200);
  strokeWeight(10);
  line(30+leftEnd*8, 80, 30+rightEnd*8, 80);
  //ellipse(30+theNumber*8, 80, 5, 5);
}
