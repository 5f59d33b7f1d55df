public class scoreboard {
	int value;

	void update(boolean robotRight) {
		if (robotRight) value--;
		else value++;
	}

	boolean over() {
		return value >= 10 || value <= -10;
	}

	public String toString() {
		return "<<< Score: " + value + " >>>";
	}
}
