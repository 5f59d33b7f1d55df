package org.example;

import org.junit.Test;
import static org.junit.Assert.assertEquals;

public class AppTest {
    // busted hands count as nothing
    @Test
    public void bustIsZero() {
        assertEquals(0, App.worth(23));
    }
}
