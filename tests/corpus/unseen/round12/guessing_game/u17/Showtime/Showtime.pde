/* SHOWTIME - guessing game where the curtains close in on the number
   tabs: Showtime (game), Curtain (the class)
   keys: digits, backspace, enter */

Curtain leftC = new Curtain(0, true);
Curtain rightC = new Curtain(800, false);
java.util.Random dice = new java.util.Random();
int star = dice.nextInt(100) + 1;
int under = 0;    // biggest guess that was under
int over = 101;   // smallest guess that was over
int shots;
String buf = "", host = "gimme a number, 1 to 100";
boolean won;

void setup() {
  size(800, 400);
}

void draw() {
  background(255, 245, 190);
  leftC.slide(under * 8);
  rightC.slide((over - 1) * 8);
  fill(0);
  rect(0, 280, 800, 120);
  fill(255);
  textSize(11);
  for (int t = 10; t < 100; t += 10) text(t, t*8 - 10, 295);
  textSize(24);
  text(host, 20, 335);
  if (!won) text(buf + (frameCount % 40 < 20 ? "_" : ""), 20, 378);
}

void keyPressed() {
  if (won) return;
  switch (key) {
    case ENTER:
    case RETURN:
      if (!buf.equals("")) judge(int(buf));
      buf = "";
      break;
    case BACKSPACE:
      buf = buf.substring(0, max(0, buf.length() - 1));
      break;
    default:
      if ("-0123456789".indexOf(key) >= 0) buf += key;
  }
}

void judge(int v) {
  if (v != constrain(v, 1, 100)) {
    host = "bro thats not between 1 and 100";
  } else if (v <= under || v >= over) {
    host = "bruh. you already knew it wasnt that";
  } else {
    shots++;
    if (v < star) {
      under = v;
      host = "nah, too low";
    } else if (v > star) {
      over = v;
      host = "nah, too high";
    } else {
      won = true;
      host = "LETS GOOO " + star + " it is, " + shots + (shots < 2 ? " shot" : " shots");
    }
  }
}
