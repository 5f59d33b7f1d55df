public class Test {
    public static void main(String[] args) {
        String[] suits = {"Hearts", "Clubs", "Spades", "Diamonds"}
        for (int i = 0; i < 4; i++) {
            System.out.println(suits[i] + rank);
    }
}
