import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class KiteTest {
    @Test
    void bestAndWorst() {
        assertTrue(Kite.canFly(true, true));
        assertFalse(Kite.canFly(false, false));
    }
}
