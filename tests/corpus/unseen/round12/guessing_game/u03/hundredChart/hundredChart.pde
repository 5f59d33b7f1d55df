/**
 * HUNDRED CHART
 * type a number and hit enter. squares go dark when they are eliminated
 * (didnt use the Input tab because the popup kept covering my chart)
 */

int target, lo, hi, n;
String typed = "";
String line1 = "";
boolean done;

void setup() {
    size(440, 560);
    newGame();
}

void newGame() {
    target = floor(random(100)) + 1;
    lo = 1; hi = 100; n = 0;
    done = false;
    line1 = "Type a number, then ENTER";
}

void draw() {
    background(30, 30, 60);
    textAlign(CENTER, CENTER);
    textSize(13);
    for (int r = 0; r < 10; r++) {
        for (int c = 0; c < 10; c++) {
            int v = r*10 + c + 1;
            if (v >= lo && v <= hi) fill(120, 230, 160);
            else fill(60);
            if (done && v == target) fill(255, 215, 0);
            rect(20 + c*40, 20 + r*40, 38, 38);
            fill(0);
            text(v, 39 + c*40, 39 + r*40);
        }
    }
    fill(255);
    textSize(18);
    text(line1, 220, 455);
    if (done) text("press R for a new game", 220, 510);
    else text("> " + typed, 220, 510);
}

void keyPressed() {
    if (done) {
        if (key == 'r' || key == 'R') newGame();
        return;
    }
    if ((key >= '0' && key <= '9') || key == '-') {
        if (typed.length() < 6) typed += key;
    }
    else if (key == BACKSPACE && typed.length() > 0) {
        typed = typed.substring(0, typed.length()-1);
    }
    else if ((key == ENTER || key == RETURN) && typed.length() > 0) {
        int x = int(typed);
        typed = "";
        if (x <= 0 || x >= 101) {
            line1 = x + " isn’t even on the chart";
            return;
        }
        n++;
        if (x == target) {
            done = true;
            line1 = "Nailed it. " + n + (n == 1 ? " try." : " tries.");
        }
        else if (x < lo || x > hi) line1 = x + " was already crossed out";
        else if (x > target) { line1 = x + " is too high"; hi = x-1; }
        else { line1 = x + " is too low"; lo = x+1; }
    }
}
