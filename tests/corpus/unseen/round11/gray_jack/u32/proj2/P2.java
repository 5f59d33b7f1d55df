import java.io.BufferedReader;
import java.io.InputStreamReader;

public class P2
    {
    public static void main(String argv[]) throws Exception
        {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int human, machine;

        print_rules();
        do  {
            machine = 15 + one_to_ten();
            human = take_hits(deal_hand(), br);
            print_result(human, machine);
            } while (!is_done(br));
        }

    public static void print_rules()
    /* pre: none
       post: the rules are on the screen */
        {
        System.out.println("GRAY JACK. YOU AND THE MACHINE EACH TRY FOR 21.");
        System.out.println("CARDS COUNT 1 TO 10. THE HIGHER HAND WINS UNLESS IT IS OVER 21.");
        }

    public static int one_to_ten()
    /* pre: none
       post: returns a random card */
        {
        return (int) Math.round(Math.random() * 10 + 0.5);
        }

    public static int deal_hand()
    /* pre: none
       post: returns the worth of two new cards, which are not shown separately */
        {
        return one_to_ten() + one_to_ten();
        }

    public static int take_hits(int h, BufferedReader br) throws Exception
    /* pre: h is the hand
       post: returns h plus the hits */
        {
        System.out.println("YOUR TWO CARDS COME TO " + h);
        while (h < 21)
            {
            System.out.print("DO YOU WISH TO STOP HERE (Y/N)? ");
            String s = br.readLine().toUpperCase();
            if (s.equals("Y"))
                break;
            if (s.equals("N"))
                {
                h += one_to_ten();
                System.out.println("WITH A HIT YOU COME TO " + h);
                }
            }
        return h;
        }

    public static void print_result(int h, int m)
    /* pre: both hands are finished
       post: the winner is on the screen */
        {
        if (h > 21)
            {
            System.out.println("YOU LOSE.");
            return;
            }
        System.out.println("THE MACHINE COMES TO " + m);
        if (m > 21 || h > m) System.out.println("THE MACHINE LOSES.");
        else if (h == m)     System.out.println("STALEMATE.");
        else                 System.out.println("YOU LOSE.");
        }

    public static boolean is_done(BufferedReader br) throws Exception
    /* pre: a game is over
       post: returns true if the user typed Q */
        {
        System.out.print("PRESS RETURN FOR A NEW GAME OR Q TO QUIT: ");
        return br.readLine().equalsIgnoreCase("Q");
        }
    }
