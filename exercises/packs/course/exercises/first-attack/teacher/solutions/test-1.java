import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class SuitcaseTest {
    @Test
    void test() {
        assertEquals(14, Suitcase.socks(7));
    }
}
