public class test {
	public static void main(String[] args) {
		for (int i = 0; i < 100; i++) {
			if (i < min) System.out.print(" ")
		}
	}
}
