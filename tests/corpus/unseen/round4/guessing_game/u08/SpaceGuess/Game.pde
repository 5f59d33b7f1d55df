// holds the state of the hunt
class Game {
  int alien = int(random(100)) + 1;
  int left = 1, right = 100, scans = 0;
  boolean found = false;
  String radio = "Ready, captain.";

  void scan(int s) {
    if (s != constrain(s, 1, 100)) {
      radio = "Error! Sectors only run from 1 to 100.";
      return;
    }
    scans++;
    if (s != constrain(s, left, right)) {
      radio = "Bad guess captain, we had eliminated that one.";
    } else if (s == alien) {
      found = true;
      radio = "Alien found, you win! " + scans + (scans == 1 ? " guess" : " guesses") + " used.";
    } else if (s < alien) {
      left = s + 1;
      radio = "Nothing. Try a higher sector.";
    } else {
      right = s - 1;
      radio = "Nothing. Try a lower sector.";
    }
  }
}
