import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CauldronTest {
    @Test
    void threeNewts() {
        assertEquals(21, Cauldron.bubbles(3));
    }
}
