// Safe Cracker
// Partners: N. Student, O. Student
// Guess the code. The Gauge tab draws what is left.

Gauge gauge = new Gauge();
int code;
int turns = 0;
String status = "The safe is locked.";

void setup() {
  size(600, 260);
  frameRate(10);
  code = int(random(100) + 1);
}

void draw() {
  if (frameCount > 1) {
    status = judge(getInt("Code is from " + gauge.start + " to " + gauge.stop + ". Enter code:"));
  }
  background(45);
  fill(255);
  textSize(18);
  text(status, 50, 60);
  gauge.show();
}

String judge(int entry) {
  turns++;
  if (entry < 1) return "Error - codes can't be below 1.";
  if (entry > 100) return "Error - codes can't be above 100.";
  if (!gauge.has(entry)) return "Pointless! Earlier clues make that impossible.";
  if (entry < code) {
    gauge.start = entry + 1;
    return "The code is greater than that.";
  }
  if (entry > code) {
    gauge.stop = entry - 1;
    return "The code is less than that.";
  }
  noLoop();
  String plural = "es";
  if (turns == 1) plural = "";
  return "Success! You cracked " + code + " after " + turns + " guess" + plural + ".";
}
