/* Lightbulbs - my guessing game
   100 bulbs, one is the lucky one. Wrong ones switch off.
   The clue is written in the next popup so you cant miss it. */
import static javax.swing.JOptionPane.*;

ArrayList<Bulb> bulbs = new ArrayList<Bulb>();
int lucky;
int score;
int wait;
String clue;

void setup() {
  size(620, 200);
  for (int i = 1; i <= 100; i++) {
    bulbs.add(new Bulb(i));
  }
  begin();
}

void begin() {
  lucky = int(random(bulbs.size())) + 1;
  score = 0;
  clue = "One of the bulbs 1-100 is lucky.";
  for (Bulb b : bulbs) {
    b.on = true;
  }
}

void draw() {
  background(10, 10, 40);
  for (Bulb b : bulbs) {
    b.show();
  }
  wait++;
  if (wait < 15) return;   //let it draw first
  wait = 0;

  String in = showInputDialog(clue + "\nWhich bulb?");
  if (in == null) {
    exit();
    return;
  }
  int n = int(trim(in));
  if (n < 1 || n > 100) {
    clue = "Sorry, " + in + " is outside 1-100.";
    return;
  }
  score++;
  if (n == lucky) {
    int a = showConfirmDialog(null, "You found it! That took " + (score == 1 ? "one guess" : score + " guesses") + ".\nWant to play again?", "Yay", YES_NO_OPTION);
    if (a == YES_OPTION) begin();
    else noLoop();
  } else if (bulbs.get(n-1).on == false) {
    clue = "Oops, that bulb was already off. Not a smart guess.";
  } else {
    clue = n < lucky ? "Not right, you're too low." : "Not right, you're too high.";
    for (Bulb b : bulbs) {
      if (n < lucky && b.id <= n) b.on = false;
      if (n > lucky && b.id >= n) b.on = false;
    }
  }
}
