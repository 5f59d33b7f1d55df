package org.example;

import org.junit.jupiter.api.Test;
import static org.junit.jupiter.api.Assertions.*;

class WindowTest {
    @Test
    void hasFifty() {
        assertTrue(new Window().has(50));
    }
}
