// Travail 4b : le nombre mystère
// Le thermomètre montre en orange les nombres encore possibles.

import javax.swing.JOptionPane;

int mystere, essais;
int bas = 0, haut = 101;
String phrase = "J'ai choisi un nombre entre 1 et 100.";
boolean trouve = false;

void setup()
{
    size(520, 480);
    mystere = 1 + floor(random(100));
    frameRate(10);
}

void draw()
{
    if (frameCount > 2)
    {
        demander();
    }
    background(225, 235, 250);
    stroke(0);
    fill(255);
    rect(60, 40, 40, 400);
    noStroke();
    fill(255, 130, 0);
    rect(61, 440 - (haut - 1) * 4, 39, (haut - bas - 1) * 4);
    fill(0);
    textSize(12);
    for (int i = 10; i <= 100; i = i + 10)
    {
        text(i, 28, 446 - i * 4);
    }
    textSize(18);
    text(phrase, 130, 200, 370, 120);
    if (trouve == true)
    {
        noLoop();
    }
}

void demander()
{
    String rep = JOptionPane.showInputDialog("Ta proposition ?");
    if (rep == null)
    {
        return;
    }
    int n = int(rep);
    essais = essais + 1;
    if (n > 100 || n < 1)
    {
        phrase = "Erreur : il faut rester entre 1 et 100.";
    }
    else if (n <= bas || n >= haut)
    {
        phrase = "Mauvais choix, ce nombre est déjà éliminé !";
    }
    else if (n < mystere)
    {
        phrase = "C'est plus !";
        bas = n;
    }
    else if (n > mystere)
    {
        phrase = "C'est moins !";
        haut = n;
    }
    else
    {
        trouve = true;
        phrase = "Bravo, tu as gagné en " + essais + " coup";
        if (essais > 1)
        {
            phrase = phrase + "s";
        }
    }
}
