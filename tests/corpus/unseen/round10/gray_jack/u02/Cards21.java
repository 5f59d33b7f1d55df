import java.util.*;
public class Cards21 {
	static Scanner input=new Scanner(System.in);
	/* random card 1-10 */
	static int rand(){
		return (int)(Math.random()*10);
	}
	/* intro */
	static void intro(){
		System.out.println("How to play: try to get closer to 21 than the dealer without going over.");
		System.out.println("Type hit for one more card, type stand to keep what you have.");
	}
	/* gives the first cards, returns sum */
	static int start(){
		int x=rand(),y=rand();
		System.out.println("Dealt: "+x+" & "+y+" (sum "+(x+y)+")");
		return x+y;
	}
	/* takes sum, lets player hit, returns the new sum */
	static int turn(int sum){
		while(sum<21){
			System.out.println("hit or stand?");
			String s=input.nextLine();
			if(s.equals("hit")){
				int z=rand();
				sum+=z;
				System.out.println("Dealt: "+z+" (sum "+sum+")");
			}else if(s.equals("stand")){
				break;
			}else{
				System.out.println("that is not an option");
			}
		}
		return sum;
	}
	/* takes the 2 sums and returns the message */
	static String winner(int p,int d){
		if(p>21)return "Bust! Dealer wins";
		else if(d>21)return "Dealer bust! Player wins";
		else if(p==d)return "Push";
		else if(p>d)return "Player wins";
		else return "Dealer wins";
	}
	public static void main(String args[]){
		intro();
		do{
			int p=turn(start());
			int d=rand()+15;
			System.out.println("Dealer sum "+d);
			System.out.println(winner(p,d));
			System.out.println("new game? yes/no");
		}while(input.nextLine().equals("yes"));
	}
}
