// checking that the random works
public class firsttry
{
  public static void main(String[] args)
  {
    System.out.println((int) (Math.random() * 100));
  }
}
