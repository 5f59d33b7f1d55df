// Jeu de devinette - A. Élève
// Le trait vert montre où chercher le nombre mystère.

int mystere;
int bas = 1, haut = 100;
int essais = 0;
String texte = "Trouve mon nombre!";

void setup() {
  size(640, 240);
  mystere = 1 + int(random(100));
}

void draw() {
  if (frameCount > 1) {
    jouer(getInt("Ta proposition (1 à 100) :"));
  }
  background(255, 250, 235);
  fill(0);
  textSize(20);
  text(texte, 30, 50);
  stroke(0);
  strokeWeight(1);
  line(px(1), 150, px(100), 150);
  textSize(12);
  for (int i = 10; i <= 100; i += 10) {
    line(px(i), 140, px(i), 160);
    text(i, px(i) - 7, 180);
  }
  stroke(0, 170, 60);
  strokeWeight(10);
  line(px(bas) - 1, 150, px(haut) + 1, 150);
}

float px(int n) {
  return map(n, 1, 100, 30, 610);
}

void jouer(int n) {
  if (n < 1 || n > 100) {
    texte = "Erreur : nombre hors limites.";
    return;
  }
  essais++;
  if (n < bas || n > haut) {
    texte = "Mauvais choix, tu l'avais déjà éliminé.";
  } else if (n < mystere) {
    texte = "C'est plus grand.";
    bas = n + 1;
  } else if (n > mystere) {
    texte = "C'est plus petit.";
    haut = n - 1;
  } else {
    texte = "Bravo, gagné en " + essais + " essai";
    if (essais > 1) {
      texte = texte + "s";
    }
    noLoop();
  }
}
