import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TideTableTest {
    @Test
    void test() {
        assertThrows(IllegalArgumentException.class, () -> new TideTable(5, 5));
        assertEquals(1, new TideTable(0, 6).depthAt(1));
    }
}
