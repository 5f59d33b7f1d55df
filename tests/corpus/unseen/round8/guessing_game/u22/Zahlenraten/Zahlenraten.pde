// Zahlenraten, Aufgabe 4b
// Der grüne Balken soll zeigen wo die Zahl noch sein kann

int zahl;
int unten = 1;
int oben = 100;
int versuche = 0;
boolean los = false;
String meldung = "Ich denke an eine Zahl von 1 bis 100";

void setup() {
  size(600, 240);
  zahl = int(random(100) + 1);
}

void draw() {
  if (los) raten();
  los = true;
  background(240);
  noStroke();
  fill(30);
  rect(50, 140, 500, 45);
  fill(0, 190, 80);
  int x = (unten - 1) / 100 * 500;
  int breite = (oben - unten + 1) / 100 * 500;
  rect(50 + x, 140, breite, 45);
  fill(0);
  textSize(19);
  text(meldung, 50, 80);
}

void raten() {
  int tipp = getInt("Dein Tipp:");
  versuche++;
  if (tipp < 1 || tipp > 100) {
    meldung = "Fehler: ungültige Zahl (nur 1 bis 100)";
  } else if (tipp < unten || tipp > oben) {
    meldung = "Schlechter Tipp, das war schon ausgeschlossen";
  } else if (tipp < zahl) {
    meldung = "Zu klein!";
    unten = tipp + 1;
  } else if (tipp > zahl) {
    meldung = "Zu groß!";
    oben = tipp - 1;
  } else {
    meldung = "Richtig! Du hast " + versuche + " Versuche gebraucht.";
    noLoop();
  }
}
