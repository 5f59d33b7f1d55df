/*
Rocket guess
find the right height for the rocket. blue sky = still possible
*/
float goal;
int ground=1, roof=100;
int shots;
String t="";
String radio="Type a height, press enter";
boolean landed=false;

void setup() {
  size(480, 540);
  goal=floor(random(1, 101));
}

void draw() {
  background(0);
  fill(60);
  rect(20, 20, 90, 500);
  fill(90, 180, 255);
  rect(20, 520-roof*5, 90, (roof-ground+1)*5);
  fill(255);
  triangle(400, 400, 380, 440, 420, 440);
  rect(380, 440, 40, 70);
  textSize(17);
  text(radio, 130, 120);
  text(t+"_", 130, 200);
}

void keyPressed() {
  if (landed==false) {
    if (keyCode==10) {
      int h=parseInt(t);
      t="";
      shots=shots+1;
      if (h<1 || h>100) {
        radio="ERROR height must be 1-100";
      } else if (h<ground || h>roof) {
        radio="Bad guess, we already checked there";
      } else if (h>goal) {
        radio="Guess Higher";
        roof=h-1;
      } else if (h<goal) {
        radio="Guess Lower";
        ground=h+1;
      } else {
        landed=true;
        if (shots<2) {
          radio="Correct!! You won in 1 guess";
        } else {
          radio="Correct!! You won in "+shots+" guesses";
        }
      }
    } else if (key>=45 && key<=57) {
      t+=key;
    }
  }
}
