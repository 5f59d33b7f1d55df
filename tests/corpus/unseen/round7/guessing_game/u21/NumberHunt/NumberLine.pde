// draws the line and remembers what part is left
class NumberLine {
	int from = 1;
	int to = 100;

	boolean has(int n) {
		return n >= from && n <= to;
	}

	float xOf(int n) {
		return 30 + n * 7;
	}

	void show() {
		stroke(170);
		strokeWeight(2);
		line(xOf(1), 170, xOf(100), 170);
		textSize(11);
		for (int n = 10; n <= 100; n += 10) {
			line(xOf(n), 164, xOf(n), 176);
			text(n, xOf(n), 210);
		}
		stroke(0, 90, 220);
		strokeWeight(10);
		line(xOf(from), 170, xOf(to), 170);
		strokeWeight(3);
		line(xOf(from), 148, xOf(from), 192);
		line(xOf(to), 148, xOf(to), 192);
	}
}
