// Does what beginners' sketches do, so that the JVM can archive the classes that they need.

import javax.swing.JOptionPane;

int target = int(random(100));
String typed = "";
ArrayList<String> history = new ArrayList<String>();

void setup() {
  size(200, 100);
  textFont(createFont("Arial", 14));
  frameRate(30);
}

void draw() {
  background(#EEEEEE);
  fill(200, 0, 0, 200);
  strokeWeight(2);
  rect(10, 10, target, 20.5);
  rect(10, 40, target, 20, 4);
  ellipse(50, 50, 20, 20);
  arc(50, 50, 30, 30, 0, PI);
  triangle(0, 0, 9, 0, 0, 9);
  line(0, 90, width, 90);
  textAlign(CENTER, CENTER);
  textSize(16);
  text("Typed: " + typed + nf(target, 3), 100, 50);
  text("Press a key to start", 0, 60, 200, 40);
  text(1.5, 20, 20);
  if (history.size() == 1) {
    history.add(JOptionPane.showInputDialog("Again?"));
    println(history.get(1), millis());
  }
}

void keyPressed() {
  if (key == ENTER) {
    history.add(str(int(typed)));
  } else {
    typed += key;
  }
}

void mousePressed() {
}
