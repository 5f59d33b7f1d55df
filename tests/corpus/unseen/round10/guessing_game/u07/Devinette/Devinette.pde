// Devinette - travail 4b
// L'ordi choisit un nombre, les crochets bleus se resserrent sur la droite numérique.
import javax.swing.JOptionPane;

int mystere, essais;
int gauche = 1, droite = 100;
boolean aDessiner = true;
boolean fini = false;

void setup() {
    size(760, 180);
    mystere = 1 + (int)(Math.random() * 100);
}

float px(int v) {
    return map(v, 1, 100, 30, 730);
}

void dire(String s) {
    JOptionPane.showMessageDialog(null, s);
}

void draw() {
    if (!aDessiner) jouer();
    aDessiner = false;

    background(255);
    stroke(0);
    strokeWeight(1);
    line(30, 90, 730, 90);
    fill(0);
    for (int i = 10; i <= 100; i += 10) {
        line(px(i), 85, px(i), 95);
        text(i, px(i) - 7, 130);
    }
    stroke(0, 80, 255);
    strokeWeight(7);
    line(px(gauche), 90, px(droite), 90);
    line(px(gauche), 70, px(gauche), 110);
    line(px(droite), 70, px(droite), 110);
    if (fini) noLoop();
}

void jouer() {
    int p = int(JOptionPane.showInputDialog("Ta proposition :"));
    if (p <= 0 || p >= 101) {
        dire("Erreur : il faut un nombre entre 1 et 100.");
        return;
    }
    if (p < gauche || p > droite) {
        dire("Mauvais choix, ce nombre est déjà éliminé !");
        return;
    }
    essais++;
    if (p < mystere) {
        gauche = p + 1;
        dire("C'est plus !");
    }
    if (p > mystere) {
        droite = p - 1;
        dire("C'est moins !");
    }
    if (p == mystere) {
        String mot = "essai";
        if (essais >= 2) mot += "s";
        dire("Bravo, tu as trouvé en " + essais + " " + mot + ".");
        fini = true;
    }
}
