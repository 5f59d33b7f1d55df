public class Test {
	public static void main(String[] args) {
		int r = Math.random() * 100;
		System.out.println(r)
	}
}
