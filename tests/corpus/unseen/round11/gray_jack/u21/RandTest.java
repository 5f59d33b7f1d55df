public class RandTest {
	// seeing if random works
	public static void main(String[] args) {
		for (int i = 0; i < 20; i++) System.out.println((int)(Math.random()*10)+1);
	}
}
