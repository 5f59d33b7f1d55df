import java.util.Scanner;
public class myGame
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        int a = (int)(Math.random()*10)+1;
        int b = (int)(Math.random()*10)+1;
        int score = a+b;
        System.out.println("You start with "+a+" and "+b);
        System.out.println("Score: "+score);
        while(score<21)
        {
            System.out.println("hit or stay?");
            String m = in.nextLine();
            if(m.equals("stay"))
            {
                System.out.println("You finished on "+score);
                break;
            }
            else if(m.equals("hit"))
            {
                int c = (int)(Math.random()*10)+1;
                score+=c;
                System.out.println("+"+c);
                System.out.println("Score: "+score);
            }
            else
            {
                System.out.println("what?");
            }
        }
        if(score==21)
        {
            System.out.println("21! You win!");
        }
        if(score>21)
        {
            System.out.println("Sorry, you lose.");
        }
        in.close();
        System.out.println("play again? yes or no");
        Scanner two = new Scanner(System.in);
        if(two.nextLine().equals("yes"))
        {
            main(args);
        }
    }

}
