import java.util.*;
public class blackjack {
	public static void main(String args[]){
		Scanner in=new Scanner(System.in);
		Random rand=new Random();
		int card1=rand.nextInt(9)+1;
		int card2=rand.nextInt(9)+1;
		int total=card1+card2;
		System.out.println("First cards: "+card1+", "+card2);
		System.out.println("Total: "+total);
		String ans="y";
		while(ans.equals("y")&&total<=21){
			System.out.print("Do you want another card? (y/n): ");
			ans=in.nextLine();
			if(ans.equals("y")){
				int card=rand.nextInt(9)+1;
				total=total+card;
				System.out.println("Card: "+card);
				System.out.println("Total: "+total);
			}
		}
		if(total>21){
			System.out.println("Bust.");
		}
		System.out.print("Would you like to play again? (y/n): ");
		ans=in.nextLine();
		//TODO make it go back to the top
	}
}
