public class test {
	// trying out substring
	void go() {
		String x = "0110"
		System.out.println(x.substring(1));
	}
}
