import javax.swing.JOptionPane;

/*
  SAFE CRACKER - A#4b
  Work out the combination (1 to 100). The orange wedge on the
  dial shrinks to show the part that is left to search.
*/

int combo;
int above = 0;    // combo is above this
int below = 101;  // and below this
int attempts = 0;
int pause = 0;

void setup() {
    size(420, 420);
    combo = 1 + (int) (Math.random() * 100);
}

void draw() {
    pause++;
    if (pause == 5) {
        pause = 0;
        takeTurn();
    }
    dial();
}

void dial() {
    background(40, 45, 60);
    noStroke();
    fill(110);
    ellipse(210, 210, 320, 320);
    fill(255, 150, 0);
    float a1 = map(above, 0, 100, 0, TWO_PI) - HALF_PI;
    float a2 = map(below - 1, 0, 100, 0, TWO_PI) - HALF_PI;
    arc(210, 210, 320, 320, a1, a2, PIE);
    fill(255);
    textAlign(CENTER, CENTER);
    for (int t = 10; t <= 100; t += 10) {
        float ang = map(t, 0, 100, 0, TWO_PI) - HALF_PI;
        text(t, 210 + cos(ang) * 180, 210 + sin(ang) * 180);
    }
}

void say(String s) {
    JOptionPane.showMessageDialog(null, s);
}

void takeTurn() {
    String reply = JOptionPane.showInputDialog("Turn the dial to:");
    if (reply == null) {
        return;
    }
    int n = int(trim(reply));
    if (n < 1 || n > 100) {
        say("Error! The dial only goes from 1 to 100.");
        return;
    }
    if (n <= above || n >= below) {
        say("Wasted move - your earlier clues ruled that one out.");
        return;
    }
    attempts++;
    if (n < combo) {
        above = n;
        say("Still locked. The combination is higher.");
    } else if (n > combo) {
        below = n;
        say("Still locked. The combination is lower.");
    } else {
        above = n - 1;
        below = n + 1;
        String ending = "s";
        if (attempts == 1) {
            ending = "";
        }
        say("Click! " + n + " is correct. You opened the safe in " + attempts + " attempt" + ending + ".");
        noLoop();
    }
}
