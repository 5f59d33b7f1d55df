public class Scratch {
    public static void main(String[] args) {
        int card = Math.random() * 10;
        System.out.println(card)
    }
}
