import java.util.Scanner;
// not done, ran out of time. the dealing works
public class Gray
{
    public static void main(String[] args)
    {
        Scanner k = new Scanner(System.in);
        System.out.println("Gray Jack");
        int card1 = (int)(Math.random()*10)+1;
        int card2 = (int)(Math.random()*10)+1;
        int total = card1+card2;
        System.out.println("your cards are " + card1 + " and " + card2);
        System.out.println("total " + total);
        System.out.println("do you want a hit y/n");
        String ans = k.next();
        if (ans.equals("y"))
        {
            int card3 = (int)(Math.random()*10)+1;
            total = total + card3;
            System.out.println("your card is " + card3);
            System.out.println("total " + total);
            //how do i go back up
        }
        if (total > 21)
            System.out.println("bust");

        //computer();
        //winner(total, comp);
    }

    public static void rules()
    {

    }

    public static int computer()
    {
        return 0;
    }
    /*
    public static void winner(int total, comp)
    {
        if (total > comp
    */
}
