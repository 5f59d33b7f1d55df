// A. Student + B. Partner
// guess the number with a thermometer
int n = int(random(100))+1;
int lo=1, hi=100, tries;
String who, msg="";

void setup() {
  size(360, 480);
}

void draw() {
  if (frameCount==2) who=getString("whats your name");
  if (frameCount>2) {
    int g=getInt("ok "+who+", number?");
    tries++;
    if (g<1||g>100) msg="thats not even from 1 to 100";
    else if (g<lo||g>hi) msg="pay attention, we already ruled that out";
    else if (g<n) {
      msg="too cold, go up";
      lo=g+1;
    } else if (g>n) {
      msg="too hot, go down";
      hi=g-1;
    } else {
      msg="NAILED IT in "+tries+(tries==1?" try":" tries");
      lo=hi=g;
      noLoop();
    }
  }
  background(255);
  fill(0);
  rect(160, 20, 40, 400);
  text(msg, 20, 460);
  fill(255, 0, 0);
  rect(160, 420-hi*4, 40, (hi-lo+1)*4);
}
