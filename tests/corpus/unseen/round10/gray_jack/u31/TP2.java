public class TP2
{
  /* lit une lettre au clavier et la renvoie (saute les blancs) */
  static char lire() throws Exception
  {
    int c = System.in.read();
    while (c == '\n' || c == '\r' || c == ' ') c = System.in.read();
    return (char) c;
  }

  /* affiche les règles */
  static void regles()
  {
    System.out.println("Règles : approchez-vous de 21 sans dépasser. Les cartes vont de 1 à 10.");
    System.out.println("La meilleure main entre vous et l'ordinateur gagne.");
  }

  /* renvoie une carte */
  static int tirer() { return 10 - (int)(Math.random()*10); }

  /* entrée : les 2 cartes, sortie : le total du joueur */
  static int jouer(int a, int b) throws Exception
  {
    int t = a+b;
    System.out.println("Vos cartes : "+a+" et "+b+", total : "+t);
    System.out.println("Tapez c pour une carte (autant de fois que vous voulez), r pour rester");
    while (t<21 && lire()=='c')
    {
      a = tirer(); t = t+a;
      System.out.println("Carte : "+a+", total : "+t);
    }
    return t;
  }

  /* entrée : les 2 totaux, affiche le gagnant */
  static void fin(int j, int o)
  {
    System.out.println("Ordinateur : "+o);
    if (j>21) System.out.println("Perdu, vous avez dépassé 21 !");
    else if (o>21 | j>o) System.out.println("Bravo, vous avez gagné !");
    else if (j==o) System.out.println("Égalité");
    else System.out.println("Perdu !");
  }

  public static void main(String[] argv) throws Exception
  {
    regles();
    do
    {
      fin(jouer(tirer(), tirer()), 15+tirer());
      System.out.println("Rejouer ? (o/n)");
    } while (lire()=='o');
  }
}
