// Travail 4b : le nombre mystère
// Le thermomètre montre en orange les nombres encore possibles.
import javax.swing.JOptionPane;

int mystere;
int mini=1, maxi=100;
int essais=0;
String prenom;
int etape=0; // 0 = accueil, 1 = jeu, 2 = fini

void setup(){
  size(260,580);
  mystere=1+(int)(Math.random()*100);
}

void draw(){
  if(etape==0){
    prenom=JOptionPane.showInputDialog("Comment tu t'appelles ?");
    etape=1;
  }
  else if(etape==1){
    jouer();
  }
  background(225,240,255);
  noStroke();
  fill(255);
  rect(100,40,50,500);
  fill(255,130,0);
  rect(100,540-maxi*5,50,(maxi-mini+1)*5);
  stroke(0);
  fill(0);
  for(int i=0;i<=100;i=i+10){
    line(150,540-i*5,162,540-i*5);
    text(i,168,544-i*5);
  }
  if(etape==2) noLoop();
}

void dire(String s){
  JOptionPane.showMessageDialog(null,s);
}

void jouer(){
  int p=int(JOptionPane.showInputDialog(prenom+", propose un nombre :"));
  if(p<1 || p>100){
    dire("Erreur : il faut rester entre 1 et 100.");
    return;
  }
  essais++;
  if(p<mini || p>maxi){
    dire("Mauvais choix, ce nombre est déjà éliminé !");
  }
  else if(p<mystere){
    dire("C'est plus !");
    mini=p+1;
  }
  else if(p>mystere){
    dire("C'est moins !");
    maxi=p-1;
  }
  else{
    if(essais==1) dire("Bravo "+prenom+", trouvé en 1 essai !");
    else dire("Bravo "+prenom+", trouvé en "+essais+" essais !");
    etape=2;
  }
}
