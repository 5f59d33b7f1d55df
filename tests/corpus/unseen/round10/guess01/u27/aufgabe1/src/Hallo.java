public class Hallo {
  public static void main(String[] args) {
    System.out.println("geht das?");
  }
}
