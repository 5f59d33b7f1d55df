import java.io.*;

public class numbergame
{
public static void main(String args[]) throws IOException
	{
	BufferedReader br=new BufferedReader(new InputStreamReader(System.in));
	System.out.println("Number Game. Programmer: Yevane Pollidor. Lab 6.");
	System.out.println("Kindly enter 0 or 1 in each chance. On correct forecast by computer 1 mark is deducted, else 1 mark is added.");
	System.out.println("At 10 marks you are winner and at -10 marks computer is winner. Enter -1 for exit.");
	System.out.print("Are you ready to start? (y/n) ");
	if(br.readLine().equalsIgnoreCase("n")) { System.out.println("Ok then."); return; }
	int zero[]=new int[8],one[]=new int[8];
	String s="000";
	int marks=0,chance=0;
	while(marks!=10&&marks!=-10)
		{
		int k=Integer.parseInt(s,2),f;
		if(zero[k]>one[k]) f=0;
		else if(zero[k]<one[k]) f=1;
		else if(s.endsWith("1")) f=0;
		else f=1;
		System.out.println("Chance no. "+(++chance)+", enter the number");
		int n=Integer.parseInt(br.readLine().trim());
		if(n==-1) { System.out.println("You have exited. Thank you."); return; }
		if(n==0) zero[k]++; else one[k]++;
		s=s.substring(1)+n;
		if(n==f) marks--; else marks++;
		System.out.println("You are having "+marks+" marks");
		}
	System.out.println(marks==10?"You are the winner":"Computer is the winner");
	System.out.println("Total "+chance+" chances taken");
	}
}
