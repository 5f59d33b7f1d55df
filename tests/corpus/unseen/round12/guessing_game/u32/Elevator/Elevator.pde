/////////////////////////////////////////
// Which floor? A 100 storey guessing game
// Lit floors are the ones left to search.
// Easy mode also puts an arrow at the middle one (extra!)
/////////////////////////////////////////

int level = -1;
int hiding = 0;
IntList history = new IntList();
String sign = "The cat is on one of the floors";

void setup() {
  size(620, 640);
  hiding = int(random(1, 101));
}

int bottomFloor() {
  int b = 1;
  for (int i=0; i<history.size(); i++)
    if (history.get(i) < hiding && history.get(i) >= b) b = history.get(i) + 1;
  return b;
}

int topFloor() {
  int t = 100;
  for (int i=0; i<history.size(); i++)
    if (history.get(i) > hiding && history.get(i) <= t) t = history.get(i) - 1;
  return t;
}

void draw() {
  if (level == -1) {
    level = getInt("Choose difficulty:\n1 = easy\n2 = normal");
    if (level != 1) level = 2;
  } else {
    int f = getInt("Which floor (1-100)?");
    if (f<1 || f>100) sign = "Error: this building has no floor " + f;
    else {
      if (f<bottomFloor() || f>topFloor()) sign = "Bad guess. The lights are off there";
      else if (f<hiding) sign = "No cat. Go up";
      else if (f>hiding) sign = "No cat. Go down";
      history.append(f);
      if (f==hiding) {
        sign = "You found the cat on floor " + f + "!\nThat was " + history.size();
        if (history.size()==1) sign += " guess.";
        else sign += " guesses.";
        noLoop();
      }
    }
  }

  background(10, 15, 50);
  noStroke();
  for (int i=1; i<=100; i++) {
    fill(45);
    if (i>=bottomFloor() && i<=topFloor()) fill(255, 235, 130);
    rect(40, 620-i*6, 130, 5);
  }
  fill(255);
  if (level==1) {
    int y = 622 - (bottomFloor()+topFloor())/2*6;
    triangle(175, y, 190, y-7, 190, y+7);
  }
  textSize(18);
  text(sign, 215, 300);
}
