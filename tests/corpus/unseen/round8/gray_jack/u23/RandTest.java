// only checking that 1 and 10 both come up, not part of the project
public class RandTest {
  public static void main(String[] args) {
    for (int i = 0; i < 40; i++) System.out.print((int) (Math.random() * 10) + 1 + " ");
  }
}
