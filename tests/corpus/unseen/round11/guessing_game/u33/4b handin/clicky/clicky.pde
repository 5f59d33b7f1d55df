/*
  4b guessing game. Click the button to make a guess.
  Every guess adds a new row so you can see the range getting smaller.
*/
import static javax.swing.JOptionPane.*;

ArrayList<int[]> rows = new ArrayList<int[]>();
int wanted = 100 - int(random(100));
int a = 1, b = 100, sofar = 0;
String info = "";
boolean solved = false;

void setup() {
    size(600, 560);
    rows.add(new int[] {a, b});
    noLoop();
}

void draw() {
    background(245);
    noStroke();
    int y = 170;
    for (int i = max(0, rows.size() - 14); i < rows.size(); i++) {
        int[] row = rows.get(i);
        fill(0);
        rect(50, y, 500, 20);
        fill(230, 30, 30);
        rect(45 + row[0] * 5, y, (row[1] - row[0] + 1) * 5, 20);
        y += 26;
    }
    textAlign(CENTER);
    textSize(19);
    if (!solved) {
        fill(60, 110, 220);
        rect(210, 30, 180, 50, 12);
        fill(255);
        text("Click to guess", 300, 62);
    }
    fill(0);
    text(info, 300, 130);
}

void mousePressed() {
    // anywhere works actually
    if (solved) return;
    String s = showInputDialog("Which number?");
    if (s == null) return;
    int n = int(trim(s));
    sofar++;
    if (n == wanted) {
        solved = true;
        info = sofar == 1 ? "Got it in one guess. Wow." : "Got it in " + sofar + " guesses.";
    } else if (n < 1 || n > 100) {
        info = "Hey, " + n + " isn't within 1 - 100.";
    } else if (n < a || n > b) {
        info = "Hey, that makes no sense after the earlier hints.";
    } else {
        if (n < wanted) {
            a = n + 1;
            info = "More than that.";
        } else {
            b = n - 1;
            info = "Less than that.";
        }
        rows.add(new int[] {a, b});
    }
    redraw();
}
