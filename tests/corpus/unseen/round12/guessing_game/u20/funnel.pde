// Funnel guessing game
// every guess adds a new bar under the last one so it makes a funnel shape
// CLICK the window to make a guess

ArrayList<int[]> rows = new ArrayList<int[]>();
int goal;
int goes = 0;
boolean finished = false;
String note = "";

void setup() {
  size(560, 520);
  goal = 1 + int(random(0, 100));
  rows.add(new int[] {1, 100});
}

void draw() {
  background(250);
  fill(20);
  textSize(16);
  text(note, 30, 30);
  if (!finished) text("Click anywhere to guess", 30, 55);
  float h = min(28, 430.0 / rows.size());
  noStroke();
  for (int i = 0; i < rows.size(); i++) {
    int[] r = rows.get(i);
    fill(215);
    rect(30, 75 + i*h, 500, h - 2);
    if (i == rows.size() - 1) fill(0, 140, 140);
    else fill(150, 200, 200);
    rect(25 + r[0]*5, 75 + i*h, (r[1] - r[0] + 1) * 5, h - 2);
  }
}

void mouseClicked() {
  if (finished == false) {
    int[] now = rows.get(rows.size() - 1);
    int mine = getInt("Have a go (" + now[0] + " to " + now[1] + ")");
    if (mine >= 1 && mine <= 100) {
      goes++;
      if (mine >= now[0] && mine <= now[1]) {
        if (mine == goal) {
          finished = true;
          if (goes == 1) note = "Brilliant, you found it in 1 go.";
          else note = "Brilliant, you found it in " + goes + " goes.";
        } else if (mine < goal) {
          note = "It's higher than that.";
          rows.add(new int[] {mine + 1, now[1]});
        } else {
          note = "It's lower than that.";
          rows.add(new int[] {now[0], mine - 1});
        }
      } else {
        note = "Poor guess - the earlier clues rule that out.";
      }
    } else {
      note = "Sorry, the game only uses 1 to 100.";
    }
  }
}
