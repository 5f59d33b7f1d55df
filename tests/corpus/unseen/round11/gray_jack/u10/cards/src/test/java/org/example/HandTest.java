package org.example;

import org.junit.Test;
import static org.junit.Assert.assertEquals;

public class HandTest {
    /** Checks that two cards add up. */
    @Test
    public void addsUp() {
        Hand h = new Hand();
        h.add(4);
        h.add(9);
        assertEquals(13, h.getValue());
    }
}
