import java.io.*;
public class G {
    static BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    // prints s
    static void p(Object s) { System.out.println(s); }
    // card
    static int c() { return new java.util.Random().nextInt(10) + 1; }
    // reads a line, true if it is k
    static boolean is(String k) throws IOException { System.out.print("> "); return k.equals(br.readLine()); }
    // shows total t
    static void tot(int t) { p("total"); p(t); if (t > 21) p("BUST"); }
    // rules
    static void r() {
        p("get closer to 21 than the dealer. over 21 loses. cards are 1-10");
        p("at the > type h to hit or s to stand");
    }
    // players go. a, b first cards. returns total
    static int go(int a, int b) throws IOException {
        p("YOU"); p(a + " " + b);
        int t = a + b;
        tot(t);
        while (t < 21 && is("h")) { int n = c(); p("+" + n); t += n; tot(t); }
        return t;
    }
    // winner from totals t and d
    static String w(int t, int d) {
        return t > 21 ? "dealer" : d > 21 ? "you" : t > d ? "you" : t < d ? "dealer" : "none (tie)";
    }
    // main
    public static void main(String[] x) throws IOException {
        r();
        do {
            int d = 15 + c();
            int t = go(c(), c());
            p("DEALER"); tot(d);
            p("winner: " + w(t, d));
            p("again? y/n");
        } while (is("y"));
    }
}
