//guessing game, graphics one
//jan 27

import javax.swing.*;

int num;
int guess=0;
int count=0;
int min=1, max=100;

void setup() {
  size(500, 200);
  num=int(random(100))+1;
}

void draw() {
  while (guess!=num) {
    background(200);
    fill(0);
    rect(0, 80, 500, 40);
    fill(255, 0, 0);
    rect((min-1)*5, 80, (max-min+1)*5, 40);   // why doesnt this show till the end??

    guess=getInt("Whats your guess?");
    count=count+1;
    if (guess>100 || guess<1) {
      JOptionPane.showMessageDialog(null, "Invalid number. Only 1 to 100 please");
    } else if (guess<min || guess>max) {
      JOptionPane.showMessageDialog(null, "That was a silly guess, I told you it cant be that");
    } else if (guess<num) {
      JOptionPane.showMessageDialog(null, "Go up");
      min=guess+1;
    } else if (guess>num) {
      JOptionPane.showMessageDialog(null, "Go down");
      max=guess-1;
    }
  }
  fill(0);
  textSize(20);
  if (count==1) {
    text("You win! You needed 1 guess.", 20, 40);
  } else {
    text("You win! You needed "+count+" guesses.", 20, 40);
  }
  noLoop();
}
