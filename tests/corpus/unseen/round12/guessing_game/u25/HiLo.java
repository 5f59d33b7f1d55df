// HiLo - guess the computers number
// bar is not finished, it only shows how many are left
import java.util.*;
public class HiLo {
public static void main(String args[]) {
int comp = (int)(Math.random()*100+1);
int min=1; int max=100;
		int tally=0;
Scanner kb = new Scanner(System.in);
	boolean go=true;
while(go) {
			System.out.print("Possible: ");
for(int i=min;i<=max;i++) System.out.print("|");
	System.out.println();
System.out.println("Enter guess");
int me = Integer.parseInt(kb.nextLine());
		tally++;
if(me<1||me>100) {
System.out.println("Illegal value");
		}
	else if(me<min||me>max) {
System.out.println("Dumb guess, think about the hints");
}
else if(me>comp) {
				System.out.println("Incorrect. Guess lower"); max=me-1;
}
		else if(me<comp) {
System.out.println("Incorrect. Guess higher"); min=me+1;
	}
else {
System.out.println("Correct. Total = "+tally+" guess/guesses");
			go=false;
}
		}
}
	}
