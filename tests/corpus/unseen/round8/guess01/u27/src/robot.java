import java.util.*;

public class robot {
	ArrayList<String> patterns = new ArrayList<String>();
	String recent = "";

	String predict() {
		if (recent.length() < 3) {
			return "" + (int) (Math.random() * 2); // nothing to go on yet
		}
		int z = Collections.frequency(patterns, recent + "0");
		int o = Collections.frequency(patterns, recent + "1");
		if (z > o) return "0";
		if (o > z) return "1";
		return recent.endsWith("1") ? "0" : "1";
	}

	void learn(String s) {
		recent += s;
		if (recent.length() == 4) {
			patterns.add(recent);
			recent = recent.substring(1);
		}
	}
}
