// just checking how random works
public class RandomTest
{
   public static void main(String args[])
   {
      System.out.println((int) (Math.random() * 100));
   }
}
