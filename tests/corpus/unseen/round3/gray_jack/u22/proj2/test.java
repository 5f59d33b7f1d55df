public class test {
   public static void main(String[] a) {
      System.out.println((int)(Math.random() * 10.0) + 1)
   }
}
