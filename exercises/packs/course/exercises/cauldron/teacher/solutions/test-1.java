import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class CauldronTest {
    @Test
    void test() {
        assertThrows(IllegalArgumentException.class, () -> Cauldron.bubbles(4));
    }
}
