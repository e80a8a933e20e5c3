import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class ArkTest {
    @Test
    void test() {
        assertFalse(Ark.fits(1, Integer.MAX_VALUE));
    }
}
