public class test
{
  public static void main(String args[])
  {
    // just seeing how random works
    java.util.Random r = new java.util.Random()
    System.out.println(r.nextInt(100));
  }
}
