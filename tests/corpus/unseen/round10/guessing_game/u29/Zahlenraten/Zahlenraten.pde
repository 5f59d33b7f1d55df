/* Zahlenraten, Aufgabe 4b
   Der Regenbogen zeigt, welche Zahlen noch übrig sind. */
import javax.swing.*;

int zahl = int(random(0, 100)) + 1;
int[] grenze = {1, 100};
int versuche;
String[] texte = {
  "Ich denke an eine Zahl von 1 bis 100.",
  "Fehler: ungültige Zahl!",
  "Schlechter Tipp, das war schon ausgeschlossen.",
  "Zu klein!",
  "Zu groß!",
  ""
};
int welcher = 0;

void setup() {
 size(500, 200);
 colorMode(HSB, 100);
 noLoop();
}

void draw() {
 background(0, 0, 100);
 noStroke();
 for (int z = grenze[0]; z <= grenze[1]; z++) {
  fill(z*0.8, 90, 95);
  rect((z-1)*5, 70, 5, 70);
 }
 stroke(0);
 noFill();
 rect(0, 70, 499, 70);
 fill(0);
 textSize(17);
 text(texte[welcher], 10, 40);
 if (welcher != 5) text("Zum Raten ins Fenster klicken", 10, 180);
}

void mousePressed() {
 if (welcher == 5) return;
 String eingabe = JOptionPane.showInputDialog(null, "Dein Tipp?");
 if (eingabe == null) return;
 int t = int(eingabe);
 if (t < 1 || t > 100) welcher = 1;
 else {
  versuche++;
  if (t < grenze[0] || t > grenze[1]) welcher = 2;
  else if (t < zahl) { welcher = 3; grenze[0] = t+1; }
  else if (t > zahl) { welcher = 4; grenze[1] = t-1; }
  else {
   welcher = 5;
   texte[5] = "Richtig! Du hast " + versuche + (versuche == 1 ? " Versuch" : " Versuche") + " gebraucht.";
  }
 }
 redraw();
}
