import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class TrollTest {
    @Test
    void test() {
        assertEquals(3, Troll.toll(1, true));
    }
}
