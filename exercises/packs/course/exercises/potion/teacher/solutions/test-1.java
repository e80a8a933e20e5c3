import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class PotionTest {
    @Test
    void test() {
        assertFalse(Potion.passes(0, 0));
    }
}
