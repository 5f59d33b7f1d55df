import javax.swing.JOptionPane;

/////////////////////////////////////////////
//  Program : Number line guessing game    //
//  Course  : ICS3U                        //
//  Purpose : two flags close in on the    //
//            number as the player guesses //
/////////////////////////////////////////////

String player;
int magic, leftFlag, rightFlag, attempts;
int stage = 0; // 0 name, 1 show, 2 ask, 3 won, 4 stop

void setup() {
	size(660, 220);
	reset();
}

void reset() {
	magic = new java.util.Random().nextInt(100) + 1;
	leftFlag = 1;
	rightFlag = 100;
	attempts = 0;
}

void pop_up(String s) {
	JOptionPane.showMessageDialog(null, s);
}

void draw() {
	if (stage == 0) {
		player = JOptionPane.showInputDialog("Who is playing?");
		stage = 1;
	} else if (stage == 1) {
		stage = 2;
	} else if (stage == 2) {
		int n = int(JOptionPane.showInputDialog(player + ", make a guess from " + leftFlag + " to " + rightFlag));
		if (n < 1 || n > 100) {
			pop_up("Sorry, the number line only goes from 1 to 100.");
		} else if (n < leftFlag || n > rightFlag) {
			attempts++;
			pop_up("Not a smart guess. It can't be there, look at the flags.");
		} else if (n < magic) {
			attempts++;
			leftFlag = n + 1;
			pop_up("Incorrect. Guess Higher.");
		} else if (n > magic) {
			attempts++;
			rightFlag = n - 1;
			pop_up("Incorrect. Guess Lower.");
		} else {
			attempts++;
			if (attempts == 1)
				pop_up("Amazing " + player + ", you found it with a single guess!");
			else
				pop_up("Good job " + player + ", you found it with " + attempts + " guesses!");
			stage = 3;
		}
	} else if (stage == 3) {
		if (JOptionPane.showConfirmDialog(null, "Another round?", "Number line", JOptionPane.YES_NO_OPTION) == JOptionPane.YES_OPTION) {
			reset();
			stage = 1;
		} else {
			stage = 4;
			noLoop();
		}
	}

	background(255);
	stroke(0);
	strokeWeight(1);
	line(36, 140, 630, 140);
	fill(0);
	for (int t = 10; t <= 100; t += 10) {
		line(30 + t*6, 134, 30 + t*6, 146);
		text(t, 23 + t*6, 165);
	}
	int x1 = 30 + leftFlag*6;
	int x2 = 30 + rightFlag*6;
	line(x1, 140, x1, 80);
	line(x2, 140, x2, 80);
	fill(0, 160, 0);
	triangle(x1, 80, x1, 100, x1 + 18, 90);
	triangle(x2, 80, x2, 100, x2 - 18, 90);
	stroke(0, 160, 0);
	strokeWeight(6);
	line(x1, 140, x2, 140);
}
