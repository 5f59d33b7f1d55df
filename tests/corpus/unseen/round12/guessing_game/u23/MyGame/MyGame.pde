// This is my guessing game. I paint the bar red one time and then
// paint black over the parts that are wrong.

int Number;
int Guess;
int Counter;
int LastLow = 0;
int LastHigh = 101;

void setup()
   {
   size(1000, 300);
   background(255, 255, 150);
   Number = (int)random(1, 100);
   noStroke();
   fill(255, 0, 0);
   rect(0, 200, 1000, 60);
   textSize(32);
   }

void Say(String Stuff)
   {
   fill(255, 255, 150);
   rect(0, 0, 1000, 190);
   fill(0, 0, 160);
   text(Stuff, 40, 100);
   }

void draw()
   {
   if (frameCount == 1)
      {
      Say("I Am Thinking Of A Number");
      return;
      }
   delay(700); // time to read it
   Guess = getInt("");
   Counter = Counter + 1;
   if (Guess == Number && Counter == 1)
      {
      Say("You Guessed It In 1 Guess");
      noLoop();
      }
   if (Guess == Number && Counter > 1)
      {
      Say("You Guessed It In " + Counter + " Guesses");
      noLoop();
      }
   if (Guess >= 1 && Guess <= LastLow || Guess <= 100 && Guess >= LastHigh)
      {
      Say("Why Would You Guess That? Its Already Black");
      }
   if (Guess > LastLow && Guess < Number)
      {
      Say("Guess Higher");
      LastLow = Guess;
      fill(0);
      rect(0, 200, Guess*10, 60);
      }
   if (Guess < LastHigh && Guess > Number)
      {
      Say("Guess Lower");
      LastHigh = Guess;
      fill(0);
      rect(Guess*10 - 10, 200, 1000, 60);
      }
   if (Guess < 1 || Guess > 100)
      {
      Say("That Is Not From 1 To 100");
      }
   }
