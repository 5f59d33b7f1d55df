// Travail 4b : le nombre mystère
// Le thermomètre montre en orange la zone où il faut encore chercher.

import javax.swing.JOptionPane;

int mystere, bas = 1, haut = 100, essais = 0;
String prenom = null;
int attente = 0;
boolean gagne = false;

void setup() {
	size(260, 480);
	mystere = floor(random(1, 101));
}

void draw() {
	background(225, 240, 255);
	stroke(0);
	fill(255);
	rect(100, 40, 50, 400);
	fill(255, 130, 0);
	rect(100, 440 - haut*4, 50, (haut-bas+1)*4);
	fill(0);
	text("100", 70, 48);
	text("50", 76, 244);
	text("1", 82, 440);

	if (gagne) {
		textSize(22);
		text("BRAVO !", 85, 28);
		noLoop();
		return;
	}
	attente++;
	if (attente < 5) return; // sinon le dessin n'a pas le temps d'apparaître
	attente = 0;

	if (prenom == null) {
		prenom = JOptionPane.showInputDialog("Quel est ton prénom ?");
		return;
	}
	String rep = JOptionPane.showInputDialog(prenom + ", propose un nombre :");
	if (rep == null) {
		exit();
		return;
	}
	int p = int(rep);
	if (p < 1 || p > 100) {
		dire("Erreur : il faut un nombre entre 1 et 100.");
		return;
	}
	essais++;
	if (p < bas || p > haut) {
		dire("Mauvais choix, ce nombre est déjà éliminé !");
	} else if (p < mystere) {
		bas = p + 1;
		dire("C'est plus !");
	} else if (p > mystere) {
		haut = p - 1;
		dire("C'est moins !");
	} else {
		gagne = true;
		if (essais > 1) dire("Gagné ! Tu as trouvé en " + essais + " essais.");
		else dire("Gagné ! Tu as trouvé en 1 essai.");
	}
}

void dire(String m) {
	JOptionPane.showMessageDialog(null, m);
}
