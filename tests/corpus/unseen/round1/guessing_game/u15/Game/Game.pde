// Guess my number!  (A. Student)
// black = no good, red = keep looking here

int n = int(random(100) + 1);
int under = 0;
int over = 101;
int t = 0;
String info = "Start guessing";

void setup() {
   size(600, 200);
   paint();
}

void draw() {
   int g = int(getString("Number?"));
   t++;
   if (g == n) {
      String word = "tries";
      if (t == 1) {
         word = "try";
      }
      info = "Good job, you won in " + t + " " + word;
      noLoop();
   } else if (g < 1 || g > 100) {
      info = "Invalid entry";
   } else if (g < under || g > over) {
      info = "You're ignoring my hints";
   } else if (g < n) {
      under = g;
      info = "Higher than that";
   } else {
      over = g;
      info = "Lower than that";
   }
   paint();
}

void paint() {
   background(230);
   fill(255, 0, 0);
   rect(0, 120, 600, 40);
   fill(0);
   rect(0, 120, under * 6, 40);
   rect(600, 120, (101 - over) * 6, 40);
   textSize(22);
   text(info, 20, 60);
}
