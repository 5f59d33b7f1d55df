// Speedometer guessing game
// D. Student, January
import javax.swing.JOptionPane;

int target = floor(random(100)) + 1;
int floorN = 0, ceilN = 101, count = 0;
boolean done = false;
String player;

void setup() {
    size(400, 260);
    player = getString("Hey there! What's your name?");
}

void draw() {
    if (frameCount % 2 == 0 && !done) turn();
    background(200, 230, 255);
    fill(90);
    arc(200, 220, 360, 360, PI, TWO_PI, PIE);
    fill(255, 140, 0);
    arc(200, 220, 360, 360, PI + PI * floorN / 101, PI + PI * ceilN / 101, PIE);
    fill(0);
    text("1", 18, 240);
    text("100", 365, 240);
}

void say(String s) {
    JOptionPane.showMessageDialog(null, s);
}

void turn() {
    int g = getInt("Okay " + player + ", what's my number?");
    if (g > 100 || g < 1) {
        say("Whoa! Only 1 to 100 is allowed.");
        return;
    }
    if (g <= floorN || g >= ceilN) {
        say("Come on " + player + ", you already know it can't be " + g + "!");
        return;
    }
    count++;
    if (g == target) {
        String w = "guesses";
        if (count == 1) w = "guess";
        say("YES! It was " + target + "! You got it in " + count + " " + w + ".");
        done = true;
    } else if (target > g) {
        floorN = g;
        say("Not correct, my number is bigger.");
    } else {
        ceilN = g;
        say("Not correct, my number is smaller.");
    }
}
