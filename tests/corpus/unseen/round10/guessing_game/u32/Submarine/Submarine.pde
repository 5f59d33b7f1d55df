// Find the sub! A submarine is hiding at a position from 1-100.
// Sea that has been searched turns to fog. Just type, ENTER fires.
// known bugs: none (I think)

int sub;
ArrayList<Integer> shots = new ArrayList<Integer>();
String buf = "", radio = "Captain, enter a position from 1 to 100";
boolean sunk;

void settings() { size(700, 320); }

void setup() {
    sub = (int)(random(1) * 100) + 1;
    textFont(createFont("Courier New", 18));
}

int west() {
    int w = 0;
    for (int s : shots) if (s < sub) w = max(w, s);
    return w;
}

int east() {
    int e = 101;
    for (int s : shots) if (s > sub) e = min(e, s);
    return e;
}

void draw() {
    background(170, 215, 250);
    noStroke();
    fill(255, 255, 255);
    ellipse((frameCount / 2) % 760 - 30, 100, 70, 22); // cloud
    fill(0, 70, 170);
    rect(0, 160, 700, 160);
    fill(190, 190, 190, 235);
    rect(0, 160, west() * 7, 160);
    rect((east() - 1) * 7, 160, 700, 160);
    fill(0);
    text(radio, 12, 28);
    if (!sunk) text("Position: " + buf, 12, 58);
    text("Shots fired: " + shots.size(), 500, 58);
}

void keyPressed() {
    if (sunk || key == CODED) return;
    if (key == BACKSPACE) { buf = buf.substring(0, max(0, buf.length() - 1)); return; }
    if (key != ENTER) { buf += key; return; }

    int at = int(trim(buf));
    buf = "";
    if (at < 1 || at > 100) {
        radio = "Error, that is off the map (1-100)";
        return;
    }
    boolean dumb = at <= west() || at >= east();
    shots.add(at);
    if (dumb) radio = "Bad guess Captain, we already searched there";
    else if (at < sub) radio = "Miss! Try a higher number";
    else if (at > sub) radio = "Miss! Try a lower number";
    else {
        sunk = true;
        radio = "HIT! You win. It took " + shots.size() + " shot" + (shots.size() == 1 ? "" : "s");
    }
}
