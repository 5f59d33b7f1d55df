// Zahlenraten, Aufgabe 4b
// Zwei Vorhänge gehen zu, dazwischen liegt die gesuchte Zahl

int zahl = (int) random(1, 101);
int unten = 1;
int oben = 100;
int versuche;
String meldung = "Rate meine Zahl (1 bis 100)";

void setup() {
    size(500, 300);
    zeichne();
}

void draw() {
    int tipp = getInt("Dein Tipp?");
    if (tipp < unten || tipp > oben) {
        meldung = "Das geht nicht!";
    } else {
        versuche++;
        if (tipp == zahl) {
            meldung = "Richtig! Du hast " + versuche + " Versuche gebraucht.";
            noLoop();
        }
        if (tipp < zahl) {
            meldung = "Leider nicht richtig, zu klein.";
            unten = tipp + 1;
        }
        if (tipp > zahl) {
            meldung = "Leider nicht richtig, zu groß.";
            oben = tipp - 1;
        }
    }
    zeichne();
}

void zeichne() {
    background(255, 250, 200);
    noStroke();
    fill(130, 0, 30);
    rect(0, 0, (unten - 1) * 5, 230);
    rect(oben * 5, 0, 500, 230);
    fill(0);
    rect(0, 230, 500, 70);
    fill(255);
    textSize(11);
    for (int i = 10; i < 100; i = i + 10) {
        text(i, i * 5 - 8, 243);
    }
    textSize(18);
    text(meldung, 15, 280);
}
