public class RandomTest {
    // just checking the numbers come out right
    public static void main(String[] args) {
        for (int i = 0; i < 20; i++) System.out.println((int)(Math.random()*10)+1);
    }
}
