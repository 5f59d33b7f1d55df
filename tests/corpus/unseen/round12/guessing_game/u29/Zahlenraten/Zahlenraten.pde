// Zahlenraten, Aufgabe 4b
// Zahl eintippen + Enter. Auf dem Lineal bleibt gelb, was noch möglich ist.

int zahl;
int unten = 1;
int oben = 100;
int versuche = 0;
int eingabe = 0;
int stellen = 0;
int vorzeichen = 1;
boolean ende = false;
String meldung = "Welche Zahl suche ich? (1 bis 100)";

void setup () {
  size (760, 240);
  zahl = int (random (1, 101));
  noLoop (); // nur neu zeichnen wenn was getippt wird
}

void draw () {
  background (255);
  noStroke ();
  fill (130);
  rect (30, 150, 700, 55);
  fill (255, 220, 0);
  rect (23 + 7 * unten, 150, 7 * (oben - unten + 1), 55);
  stroke (0);
  fill (0);
  textSize (10);
  for (int i = 5; i <= 100; i += 5) {
    line (26 + 7 * i, 150, 26 + 7 * i, 165);
    text (i, 19 + 7 * i, 220);
  }
  textSize (20);
  text (meldung, 30, 45);
  if (stellen > 0) text ("Eingabe: " + vorzeichen * eingabe, 30, 100);
}

void keyPressed () {
  if (!ende) {
    if (key == '-') vorzeichen = -1;
    if (key >= '0' && key <= '9' && stellen < 8) {
      eingabe = eingabe * 10 + (key - 48);
      stellen++;
    }
    if (keyCode == ENTER && stellen > 0) pruefen (vorzeichen * eingabe);
    if (keyCode == ENTER || keyCode == BACKSPACE) {
      eingabe = 0;
      stellen = 0;
      vorzeichen = 1;
    }
    redraw ();
  }
}

void pruefen (int tipp) {
  versuche++;
  if (tipp < 1 || tipp > 100) {
    meldung = "Ungültig! Nur 1 bis 100.";
  } else if (tipp < unten || tipp > oben) {
    meldung = "Schlechter Tipp, das war schon ausgeschlossen.";
  } else if (tipp < zahl) {
    meldung = "Die gesuchte Zahl ist größer.";
    unten = tipp + 1;
  } else if (tipp > zahl) {
    meldung = "Die gesuchte Zahl ist kleiner.";
    oben = tipp - 1;
  } else {
    ende = true;
    meldung = "Richtig! Du hast " + versuche + " Versuch";
    if (versuche > 1) meldung += "e";
    meldung += " gebraucht.";
  }
}
