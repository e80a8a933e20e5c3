import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class KnittingRowTest {
    @Test
    void test() {
        assertEquals(2, new KnittingRow("tog").uses());
    }
}
