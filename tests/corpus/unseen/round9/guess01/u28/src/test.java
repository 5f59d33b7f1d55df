public class test {
    public static void main(String[] args) {
        int x = Integer.parseInt("101", 2)
        System.out.println(x);
    }
}
