package org.example;

import org.junit.Test;
import static org.junit.Assert.assertEquals;

public class TableTest {
    /** Same value should push. */
    @Test
    public void sameIsPush() {
        assertEquals(Table.Outcome.PUSH, Table.decide(18, 18));
    }
}
