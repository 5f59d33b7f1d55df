import java.util.*;
public class Lab6
{
    public static void main(String[] args)
    {
        Scanner in = new Scanner(System.in);
        Random gen = new Random();
        String more = "y";
        while (more == "y")
        {
            int one = gen.nextInt(10) + 1;
            int two = gen.nextInt(10) + 1;
            int sum = one + two;
            System.out.println("Dealt "+one+" and "+two+" for a total of "+sum);
            String ans = "y";
            while (ans.equals("y") && sum <= 21)
            {
                System.out.print("Want a card (y/n)? ");
                ans = in.next();
                if (ans.equals("y"))
                {
                    int n = gen.nextInt(10) + 1;
                    sum += n;
                    System.out.println("Next card "+n+", total "+sum);
                }
            }
            int comp = gen.nextInt(10) + gen.nextInt(10) + 2;
            if (sum > 21)
            {
                System.out.println("You bust");
            }
            else
            {
                System.out.println("Computer total "+comp);
                if (sum > comp)
                {
                    System.out.println("You beat the computer");
                }
                else
                {
                    System.out.println("The computer beat you");
                }
            }
            System.out.print("New game (y/n)? ");
            more = in.next();
        }
    }

}
