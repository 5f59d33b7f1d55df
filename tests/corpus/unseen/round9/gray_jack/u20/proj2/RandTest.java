public class RandTest {
	// checking the cast
	public static void main(String[] args) {
		for (int i = 0; i < 20; i++) System.out.println((int) (Math.random() * 1000) % 10 + 1);
	}
}
