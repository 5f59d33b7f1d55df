package org.example;

public class gameTest {
    public void testNothingYet() {
        assert true;
    }
}
