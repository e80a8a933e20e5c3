import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class QuiltTest {
    @Test
    void aTinyQuilt() {
        assertEquals(4, Quilt.cloth(2, 2, 1));
    }
}
