package org.example;
import org.junit.Test;
import static org.junit.Assert.*;
public class HandTest {
    // a new hand should be empty
    @Test public void startsEmpty() { assertEquals(0, new Hand().value()); }
}
