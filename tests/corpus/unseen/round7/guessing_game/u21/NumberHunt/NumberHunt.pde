/**
 * Number Hunt
 * Partner assignment 4b. A guessing game with a number line;
 * two brackets slide inward as you get clues.
 */

NumberLine track;
int mystery;
int total;
String status = "Find the mystery number!";
boolean ready;

void setup() {
	size(760, 260);
	track = new NumberLine();
	mystery = (int) random(1, 101);
}

void draw() {
	if (ready) {
		status = judge(getInt("Guess #" + (total + 1) + ":"));
		println(status);
	}
	ready = true;
	background(255);
	fill(20);
	textAlign(CENTER);
	textSize(20);
	text(status, width/2, 60);
	track.show();
}

String judge(int pick) {
	total++;
	if (pick == mystery) {
		noLoop();
		if (total > 1) return "Well done, it was " + mystery + "! You used " + total + " guesses.";
		return "Well done, it was " + mystery + "! You used a single guess.";
	}
	if (pick <= 0 || pick >= 101) return "Out of bounds. Stay within 1-100.";

	String warning = "";
	if (!track.has(pick)) warning = "That was a poor guess. ";

	if (pick < mystery) {
		track.from = max(track.from, pick + 1);
		return warning + "Too low, guess higher.";
	}
	track.to = min(track.to, pick - 1);
	return warning + "Too high, guess lower.";
}
