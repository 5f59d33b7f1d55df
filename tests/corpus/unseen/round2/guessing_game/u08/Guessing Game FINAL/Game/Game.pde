// I. Student
// ICS Assignment 4b: a guessing game with curtains that close in

int secretNumber, lastGuess, guessCount;
int lowest = 1, highest = 100;
String lastHint = "none";
String line1 = "Welcome to the show!", line2 = "";

void setup() {
	size(700, 400);
	secretNumber = round(random(0.5, 100.49));
}

void draw() {
	if (frameCount != 1) {
		takeTurn();
	}
	background(255);
	fill(255, 240, 150);
	rect(50, 150, 600, 200);
	fill(130, 0, 30);
	rect(50, 150, (lowest - 1) * 6, 200);
	rect(50 + highest * 6, 150, (100 - highest) * 6, 200);
	textSize(24);
	text(line1, 50, 50);
	text(line2, 50, 100);
}

void takeTurn() {
	int guess = getInt("Contestant, your guess?");
	line2 = "";
	if (guess < 1 || guess > 100) {
		line1 = "Sorry, we only accept 1 through 100.";
		return;
	}
	guessCount++;
	// check for bad guess
	if ((lastHint.equals("up") && guess <= lastGuess) || (lastHint.equals("down") && guess >= lastGuess)) {
		line2 = "You weren't listening to my clue!";
	}
	if (guess < secretNumber) {
		line1 = "Aim higher.";
		lastHint = "up";
		lowest = max(lowest, guess + 1);
	} else if (guess > secretNumber) {
		line1 = "Aim lower.";
		lastHint = "down";
		highest = min(highest, guess - 1);
	} else {
		line1 = "We have a winner!";
		line2 = "You used " + guessCount + (guessCount > 1 ? " guesses." : " guess.");
		noLoop();
	}
	lastGuess = guess;
}
