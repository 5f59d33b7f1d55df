//A. Student
//Jan 29
//computer picks a number and you try to get it
int rand, guess, total;
int minimum = 1;
int maximum = 100;
boolean started = false;

void setup() {
	size(700, 300);
	rand = (int) random(1, 101);
}

void draw() {
	String a = "Good luck";
	if (started) {
		guess = getInt("Enter guess #" + (total + 1));
		total += 1;
		if (guess > 100 || guess < 1) {
			a = "That number is out of bounds";
		}
		else if (guess == rand) {
			a = "Congrats, you got it after " + total + " guess";
			if (total > 1) a += "es";
			noLoop();
		}
		else if (guess < minimum) {
			a = "Silly guess, you were told about that";
		}
		else if (guess < rand) {
			a = "HIGHER!";
			minimum = guess + 1;
		}
		else {
			a = "LOWER!";
			maximum = min(maximum, guess - 1);
		}
	}
	started = true;
	background(30, 30, 80);
	fill(0);
	stroke(255);
	rect(50, 180, 600, 50);
	fill(255, 200, 0);
	rect(44 + minimum*6, 180, (maximum - minimum + 1)*6, 50);
	fill(255);
	textSize(24);
	text(a, 50, 90);
}
