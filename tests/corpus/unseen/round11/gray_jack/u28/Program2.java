import java.util.Scanner;
public class Program2
{
    public static void main(String[] args)
    {
        Scanner key = new Scanner(System.in);
        int userHand, compHand;
        String reply = "y";
        showRules();
        while(!reply.equals("n"))
        {
            userHand = dealHand();
            takeHits(userHand, key);
            compHand = dealComp();
            showResult(userHand, compHand);
            System.out.print("Keep playing? y/n ");
            reply = key.next();
        }
    }//end main

    //showRules: no params, prints the rules
    public static void showRules()
    {
        System.out.println("***Get 21 for a Gray Jack. Go over and you bust.***");
        System.out.println("***Otherwise the high hand between you and the computer wins.***");
    }//end showRules

    //dealHand: no params, returns the hand
    public static int dealHand()
    {
        int n1 = (int)(Math.random()*10)+1;
        int n2 = (int)(Math.random()*10)+1;
        System.out.println("Your numbers are " + n1 + " and " + n2 + ". Your hand is " + (n1+n2));
        return n1+n2;
    }//end dealHand

    //takeHits: takes hand and scanner, returns the hand
    public static int takeHits(int userHand, Scanner key)
    {
        System.out.print("Hit? y/n ");
        while(key.next().equals("y"))
        {
            int n = (int)(Math.random()*10)+1;
            userHand = userHand + n;
            System.out.println("Your number is " + n + ". Your hand is " + userHand);
            if(userHand >= 21)
                break;
            System.out.print("Hit? y/n ");
        }
        return userHand;
    }//end takeHits

    //dealComp: no params, returns computer hand
    public static int dealComp()
    {
        return (int)(Math.random()*10)+1+15;
    }//end dealComp

    //showResult: takes both hands, prints winner
    public static void showResult(int userHand, int compHand)
    {
        System.out.println("The computer's hand is " + compHand);
        if(userHand > 21)
            System.out.println("You bust and lose");
        else if(compHand > 21 || userHand > compHand)
            System.out.println("You win this game");
        else if(userHand == compHand)
            System.out.println("This game is a tie");
        else
            System.out.println("You lose this game");
    }//end showResult
}//end class
