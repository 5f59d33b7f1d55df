// GG = guessing game
// Asks for numbers until you get it and shows a purple bar of whats left

int mystery = (int) random(1, 101);
int start = 1, end = 100;
int guesses = 1;
int wait = 0;
String note = "Good luck!";

void setup() {
   size(620, 260);
   textAlign(CENTER);
}

void draw() {
   wait++;
   if (wait > 5) {
      wait = 0;
      int input = getInt("What do you think it is?");
      guesses++;
      if (input > 100 || input < 1) {
         note = "Please keep it between 1 and 100";
      }
      else if (input == mystery) {
         if (guesses == 1) {
            note = "You are correct! That was 1 guess";
         }
         else {
            note = "You are correct! That was " + guesses + " guesses";
         }
      }
      else if (input < start || input > end) {
         note = "You should know better, that's been ruled out";
      }
      else if (input < mystery) {
         note = "Higher!";
         start = input + 1;
      }
      else {
         note = "Lower!";
         end = input - 1;
      }
   }
   background(240);
   for (int i = 1; i <= 100; i++) {
      if (i >= start && i <= end) {
         fill(150, 40, 200);
      }
      else {
         fill(255);
      }
      rect(4 + i * 6, 150, 6, 50);
   }
   fill(0);
   textSize(22);
   text(note, 310, 80);
}
