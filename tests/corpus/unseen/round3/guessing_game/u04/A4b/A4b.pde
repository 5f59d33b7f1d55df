//A4b - A. Student - pie version, everything is popups
import javax.swing.JOptionPane;
int ans, l, h, c, pause;

void setup() {
    size(300, 300);
    fresh();
}
void fresh() {
    ans = 1 + (int)(Math.random()*100);
    l = 0;
    h = 101;
    c = 0;
    pause = 0;
}
void popup(String s) {
    JOptionPane.showMessageDialog(null, s);
}
void draw() {
    background(255);
    fill(0);
    ellipse(150, 150, 260, 260);
    fill(255, 200, 0);
    arc(150, 150, 260, 260, l*TWO_PI/100, (h-1)*TWO_PI/100);
    pause++;
    if (pause < 3) return;
    pause = 0;
    int g = getInt("?");
    if (g <= 0 || g >= 101) {
        popup("Only 1 thru 100 allowed");
        return;
    }
    if (g <= l || g >= h) {
        popup("Silly guess. You know it can't be that");
        return;
    }
    c++;
    if (g < ans) {
        popup("Not correct, too low");
        l = g;
    } else if (g > ans) {
        popup("Not correct, too high");
        h = g;
    } else {
        popup("Correct! It was " + ans + ". That took " + (c == 1 ? "one guess" : c + " guesses"));
        if (getChar("New game? y/n") == 'y') fresh();
        else noLoop();
    }
}
