import java.io.*;

public class raten {
  static int[] nullen = new int[8], einsen = new int[8];

  public static void main(String[] args) throws IOException {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    System.out.println("Aufgabe 1 - Null oder Eins\nKennung: zt48, Uebung Mittwoch");
    System.out.println("Anleitung: Der Rechner tippt auf deine naechste Zahl. Treffer: ein Punkt weniger. Daneben: ein Punkt mehr.");
    System.out.println("Bei 10 gewinnst du, bei -10 der Rechner. Abbruch mit -1.");
    int stand = 0, z = 0;
    for (int runde = 1; stand != 10 && stand != -10; runde++) {
      int tipp = (z % 2 == 0) ? 1 : 0;
      if (nullen[z] != einsen[z]) tipp = nullen[z] > einsen[z] ? 0 : 1;
      System.out.printf("Runde %d, deine Zahl: ", runde);
      String s = br.readLine().trim();
      if (s.equals("-1")) { System.out.println("Tschuess!"); return; }
      int zahl;
      if (s.equals("0")) { zahl = 0; nullen[z]++; }
      else if (s.equals("1")) { zahl = 1; einsen[z]++; }
      else { System.out.println("Das geht nicht."); runde--; continue; }
      if (zahl == tipp) stand--; else stand++;
      z = z % 4 * 2 + zahl;
      System.out.printf("Tipp war %d. Punktestand: %d%n", tipp, stand);
    }
    if (stand == 10) System.out.println("Du hast gewonnen!");
    else System.out.println("Der Rechner hat gewonnen.");
  }
}
