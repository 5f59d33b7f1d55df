// Zahlenraten mit Balken
// Q. Student
int zahl, unten = 1, oben = 100, versuche = 0;
String meldung = "Los geht's!";

void setup() {
  size(520, 180);
  zahl = int(random(1, 101));
}

void draw() {
  if (frameCount > 1) raten();
  background(255);
  fill(0);
  text(meldung, 10, 40);
  rect(10, 90, 500, 40);
  fill(255, 0, 0);
  rect(5 + unten * 5, 90, (oben - unten + 1) * 5, 40);
}

void raten() {
  int tipp = getInt("Dein Tipp (1 bis 100)?");
  versuche++;
  if (tipp < 1 || tipp > 100) {
    meldung = "Fehler: ungültige Zahl!";
  } else if (tipp < unten || tipp > oben) {
    meldung = "Schlechter Tipp, das war schon ausgeschlossen.";
  } else if (tipp < zahl) {
    meldung = "Zu niedrig.";
    unten = tipp + 1;
  } else if (tipp > zahl) {
    meldung = "Zu hoch.";
    oben = tipp - 1;
  } else {
    meldung = "Richtig! Du hast " + versuche + " Versuche gebraucht.";
    noLoop();
  }
}
