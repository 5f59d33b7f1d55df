import java.util.Scanner;

public class numbergame {

	public static void main(String[] args) {
		Scanner kb = new Scanner(System.in);
		String again = "y";
		while (again.equals("y")) {
			int n = (int) (Math.random() * 100 + 1);
			int a = 1;
			int b = 100;
			int t = 0;
			int g;
			do {
				System.out.println("Range: " + a + " - " + b);
				g = kb.nextInt();
				t++;
				if (g < 1 || g > 100) {
					System.out.println("Thats not a valid number, use 1 to 100");
				} else if (g < a || g > b) {
					System.out.println("Useless guess!");
				} else if (g < n) {
					a = g + 1;
				} else if (g > n) {
					b = g - 1;
				}
			} while (g != n);
			System.out.println("Winner! You needed " + t + " tries");
			System.out.println("Play again? y/n");
			again = kb.next();
		}
		kb.close();
	}

}
