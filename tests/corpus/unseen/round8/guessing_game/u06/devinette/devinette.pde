/*
  Travail 4b : le nombre mystère
  Le thermomètre orange montre les nombres encore possibles.
*/
import javax.swing.*;

int mystere, mini=1, maxi=100, essais=0;
boolean dessine = false;

void setup(){
	size(240,480);
	mystere = 1 + (int)(Math.random()*100);
}

void draw(){
	if(dessine) jouer();
	background(235);
	fill(255);
	rect(90,40,50,400);
	fill(255,130,0);
	rect(90, 440-maxi*4, 50, (maxi-mini+1)*4);
	fill(0);
	for(int i=10;i<=100;i+=10){
		line(140,440-i*4,150,440-i*4);
		text(i,155,444-i*4);
	}
	dessine = true;
}

void dire(String t){
	JOptionPane.showMessageDialog(null,t);
}

void jouer(){
	String rep = JOptionPane.showInputDialog("Propose un nombre :");
	if(rep==null) return;
	int n = int(rep);
	if(n<1 || n>100){
		dire("Erreur : il faut rester entre 1 et 100.");
		return;
	}
	if(n<mini || n>maxi){
		dire("Mauvais choix, ce nombre est déjà éliminé.");
		return;
	}
	essais++;
	if(n<mystere){
		mini=n+1;
		dire("C'est plus !");
	}
	if(n>mystere){
		maxi=n-1;
		dire("C'est moins !");
	}
	if(n==mystere){
		mini=n; maxi=n;
		String mot="essai";
		if(essais>=2) mot+="s";
		dire("Bravo, gagné en "+essais+" "+mot+" !");
		noLoop();
	}
}
