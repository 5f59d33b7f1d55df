import java.util.*;
import java.text.DecimalFormat;

public class atm
{
  public static void main(String args[])
  {
    Scanner s = new Scanner(System.in);
    DecimalFormat df = new DecimalFormat("0.00");
    double bal = 100;
    boolean done = false;
    while(!done)
    {
      System.out.println("Type B for balance, D for deposit, W for withdraw, or Q to quit.");
      char c = s.next().toUpperCase().charAt(0);
      switch(c)
      {
        case 'B':
          System.out.println("Balance: $" + df.format(bal));
          break;
        case 'D':
          System.out.print("Deposit amount? ");
          double d = s.nextDouble();
          if(d > 0){
            bal = Math.round((bal + d)*100)/100.0;
            System.out.println("New balance: $" + df.format(bal));
          }
          else System.out.println("You can't deposit zero or less.");
          break;
        case 'W':
          System.out.print("Withdraw amount? ");
          double w = s.nextDouble();
          if(w <= 0){
            System.out.println("You can't withdraw zero or less.");
            break;
          }
          if(w > bal){
            System.out.println("You can't withdraw more than you have.");
            break;
          }
          bal = Math.round((bal - w)*100)/100.0;
          System.out.println("New balance: $" + df.format(bal));
        case 'Q':
          System.out.println("Have a nice day.");
          done = true;
          break;
        default:
          System.out.println("Try again.");
      }
    }
  }
}
