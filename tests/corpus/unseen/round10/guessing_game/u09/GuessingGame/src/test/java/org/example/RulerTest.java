package org.example;

import org.junit.Test;
import static org.junit.Assert.assertTrue;

public class RulerTest {
    @Test
    public void hasFifty() {
        assertTrue(new Ruler().has(50));
    }
}
