import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class KiteTest {
    @Test
    void test() {
        assertFalse(Kite.canFly(true, false));
        assertFalse(Kite.canFly(false, true));
    }
}
