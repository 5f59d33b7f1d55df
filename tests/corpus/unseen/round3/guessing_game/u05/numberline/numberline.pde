/**
 * Number line guesser. Click the window to make a guess.
 * @author A. Student
 */
int target = (int) random(100) + 1;
int left = 1;
int right = 100;
int turns = 0;
boolean won;

void setup() {
	size(600, 150);
	println("click to guess");
}

void draw() {
	background(250, 245, 220);
	stroke(0);
	strokeWeight(1);
	line(50, 80, 550, 80);
	fill(0);
	text("Click anywhere to guess", 230, 20);
	for (int i = 0; i <= 100; i += 10) text(i, 45 + i*5, 110);
	stroke(0, 0, 255);
	strokeWeight(10);
	line(50 + left*5, 80, 50 + right*5, 80);
}

void mousePressed() {
	if (won) return;
	int g = getInt("Your guess:");
	turns++;
	if (g < 1 || g > 100) {
		println("ERROR out of bounds");
		return;
	}
	if (g < left || g > right) println("Bad guess!!");
	if (g < target) {
		println("Aim higher");
		left = max(left, g);
	} else if (g > target) {
		println("Aim lower");
		right = min(right, g);
	} else {
		won = true;
		println("Bingo! You needed " + turns + " turn" + (turns > 1 ? "s" : ""));
	}
}
