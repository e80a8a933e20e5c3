import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class KnittingRowTest {
    @Test
    void test() {
        assertEquals(6, new KnittingRow("yo").after(5));
        assertEquals(3, new KnittingRow("k p2").makes());
    }
}
