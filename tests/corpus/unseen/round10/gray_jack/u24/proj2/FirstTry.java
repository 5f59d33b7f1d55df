public class FirstTry {
  public static void main(String[] args) {
    int n1 = (int)(Math.random()*10);
    int n2 = (int)(Math.random()*10);
    System.out.println(n1 + " " + n2);
  }
}
