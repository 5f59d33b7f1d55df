public class gameTest {
    public void testTie() {
        assert game.guessFor("000") == 1;
    }
}
