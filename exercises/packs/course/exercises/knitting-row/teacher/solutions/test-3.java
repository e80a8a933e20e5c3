import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class KnittingRowTest {
    @Test
    void test() {
        Exception mistake = assertThrows(IllegalArgumentException.class, () -> new KnittingRow("k100"));
        assertEquals("bad repeat at 4", mistake.getMessage());
    }
}
