import java.util.*;
public class zeroone {
	static int t[][][] = new int[2][2][2];
	static int m1,m2,score;
	public static void main(String args[]) {
		Scanner sc = new Scanner(System.in);
		System.out.println("zero one game - gyp4 - prog 1 - fri lab");
		System.out.println("dont pick what the computer picks. match is minus one, no match is plus one, play to 10");
		while(true) {
			int c;
			if(t[m2][m1][0]>t[m2][m1][1]) c=0;
			else if(t[m2][m1][0]<t[m2][m1][1]) c=1;
			else c=1-m1;
			System.out.print("pick: ");
			int x=Integer.parseInt(sc.nextLine().trim());
			if(x==-1) { System.out.println("done"); break; }
			t[m2][m1][x]++;
			m2=m1; m1=x;
			if(x==c) score--; else score++;
			System.out.println("computer picked "+c+", score is "+score);
			if(score==-10) System.out.println("You win!");
			if(score==10) System.out.println("Computer wins!");
			if(score==10||score==-10) {
				score=0; m1=0; m2=0;
				t=new int[2][2][2];
				System.out.println("=== new game ===");
			}
		}
	}
}
