// guessing game. starts all red and i paint black over the bits that are no good
// hints show up in the popup box
int thing;
int a=0;   //biggest one that was under
int b=101; //smallest one that was over
int c=0;
String q="yo pick a number 1-100";
boolean first=true;

void setup() {
  size(800, 160);
  background(255);
  noStroke();
  fill(255, 0, 0);
  rect(0, 0, 800, 80);
  thing=int(random(1, 100));
}

void draw() {
  if (first) {
    first=false;
    return;
  }
  delay(300);
  int x=getInt(q);
  c=c+1;
  fill(0);
  if (x==thing) {
    textSize(30);
    if (c==1) {
      text("ayyy u got it, 1 guess no way", 20, 130);
    }
    if (c!=1) {
      text("ayyy u got it, "+c+" guesses gg", 20, 130);
    }
    noLoop();
  } else {
    if (x<1) {
      q="bruh thats under 1, not allowed";
    } else {
      if (x>100) {
        q="bruh thats over 100, not allowed";
      } else {
        if (x<=a||x>=b) {
          q="dumb guess lol thats in the black part";
        } else {
          if (x<thing) {
            q="not right, aim higher";
            a=x;
            rect(0, 0, a*8, 80);
          } else {
            q="not right, aim lower";
            b=x;
            rect((b-1)*8, 0, 800, 80);
          }
        }
      }
    }
  }
}
//void mousePressed(){
//  println(mouseX);
//}
