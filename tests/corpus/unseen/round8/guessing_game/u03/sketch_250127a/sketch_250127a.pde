// HUNDRED SQUARES
// type a number + ENTER. squares go dark when they cant be it
// I didnt use the popup because it covers the board

boolean[] alive = new boolean[101];
int target, used;
int best = 0;
String typed = "";
String say;
boolean over;

void setup() {
    size(440, 580);
    fresh();
}

void fresh() {
    for (int i=1; i<=100; i++) alive[i] = true;
    target = floor(random(100)) + 1;
    used = 0;
    over = false;
    say = "Type a number, then ENTER";
}

void draw() {
    background(25, 28, 45);
    textAlign(CENTER, CENTER);
    textSize(13);
    for (int i=0; i<100; i++) {
        int x = 20 + i%10*40;
        int y = 20 + i/10*40;
        if (alive[i+1]) fill(120, 225, 160);
        else fill(55);
        rect(x, y, 38, 38, 5);
        fill(0);
        text(i+1, x+19, y+18);
    }
    fill(255);
    textSize(18);
    text(say, 220, 450);
    if (!over) text("> " + typed + "_", 220, 495);
    else text("press R for another round", 220, 495);
    textSize(12);
    if (best > 0) text("record: " + best, 380, 560);
}

void keyPressed() {
    if (over) {
        if (key=='r' || key=='R') fresh();
        return;
    }
    if ((key>='0' && key<='9' || key=='-') && typed.length()<6) typed += key;
    if (key==BACKSPACE && typed.length()>0) typed = typed.substring(0, typed.length()-1);
    if ((key==ENTER || key==RETURN) && typed.length()>0) {
        int n = int(typed);
        typed = "";
        if (n<1 || n>100) {
            say = "There is no square " + n + ". 1 to 100 only!";
            return;
        }
        used++;
        if (!alive[n]) {
            say = "That square was already eliminated...";
        } else if (n > target) {
            say = n + " is too big";
            for (int i=n; i<=100; i++) alive[i] = false;
        } else if (n < target) {
            say = n + " is too small";
            for (int i=n; i>0; i--) alive[i] = false;
        } else {
            say = "Found it in " + used + (used==1 ? " attempt!" : " attempts!");
            over = true;
            if (best==0 || used<best) best = used;
        }
    }
}
