import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class InnTest {
    @Test
    void onFoot() {
        assertEquals(24, Inn.bill(3, "none"));
        assertEquals(72, Inn.bill(9, "none"));
    }
}
