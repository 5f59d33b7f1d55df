public class Scratch
{
  public static void main(String[] args)
  {
    System.out.println((int) (Math.random() * 11));
  }

}
